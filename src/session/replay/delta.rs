//! The difference between two JSON values. Steady motion gives the same difference tick after
//! tick, which compresses to almost nothing.
//!
//! A number is added to the old one; an object holds the differences of the members or items that
//! changed; `[value]` replaces the old value.

use serde_json::{Map, Value};

pub fn between(old: &Value, new: &Value) -> Option<Value> {
    fn changes<'a, K: ToString>(
        pairs: impl Iterator<Item = (K, (&'a Value, &'a Value))>,
    ) -> Option<Value> {
        let changed =
            pairs.filter_map(|(key, (old, new))| between(old, new).map(|d| (key.to_string(), d)));
        Some(changed.collect::<Map<_, _>>())
            .filter(|changed| !changed.is_empty())
            .map(Value::Object)
    }
    match (old, new) {
        (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
            changes(old.keys().zip(old.values().zip(new.values())))
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            changes(old.iter().zip(new).enumerate())
        }
        _ if old == new => None,
        _ => Some(match old.as_i64().zip(new.as_i64()) {
            Some((old, new)) => new.wrapping_sub(old).into(),
            None => vec![new.clone()].into(),
        }),
    }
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
