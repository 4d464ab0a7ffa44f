//! The difference between two JSON values. Steady motion gives the same difference tick after
//! tick, which compresses to almost nothing.
//!
//! A number is added to the old one; an object holds the differences of the members or items that
//! changed; `[value]` replaces the old value.

use serde_json::{Map, Value};

/// None if they are the same.
pub fn between(old: &Value, new: &Value) -> Option<Value> {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
            between_parts(old.keys(), old.values(), new.values())
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            between_parts(0..old.len(), old.iter(), new.iter())
        }
        _ if old == new => None,
        _ => match (old.as_i64(), new.as_i64()) {
            (Some(old), Some(new)) => Some(new.wrapping_sub(old).into()),
            _ => Some(vec![new.clone()].into()),
        },
    }
}

fn between_parts<'a>(
    keys: impl Iterator<Item = impl ToString>,
    old: impl Iterator<Item = &'a Value>,
    new: impl Iterator<Item = &'a Value>,
) -> Option<Value> {
    let mut changes = Map::new();
    for (key, (old, new)) in keys.zip(old.zip(new)) {
        if let Some(difference) = between(old, new) {
            changes.insert(key.to_string(), difference);
        }
    }
    (!changes.is_empty()).then_some(Value::Object(changes))
}

/// None if the difference does not fit the value.
pub fn apply(value: &mut Value, difference: Value) -> Option<()> {
    match difference {
        Value::Number(step) => *value = value.as_i64()?.wrapping_add(step.as_i64()?).into(),
        Value::Array(mut replacement) => *value = replacement.pop()?,
        Value::Object(changes) => {
            for (key, difference) in changes {
                let part = match value {
                    Value::Array(items) => items.get_mut(key.parse::<usize>().ok()?),
                    _ => value.get_mut(key),
                };
                apply(part?, difference)?;
            }
        }
        _ => return None,
    }
    Some(())
}
