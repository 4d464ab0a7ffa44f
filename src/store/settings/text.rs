//! `settings.toml` as people edit it. Each setting is read and rewritten by itself, so that a slip
//! in one costs no other, and comments stay.

use std::ops::Range;

use toml::de::DeTable;
use toml::{Table, Value};

use super::Settings;
use crate::store::Slip;

const FORMAT: i64 = 1;
/// The most lines that one setting may run over.
const LONGEST_STATEMENT: usize = 40;

pub struct Reading {
    pub settings: Settings,
    pub slips: Vec<Slip>,
    pub is_newer: bool,
}

/// One setting as it is written.
struct Statement<'a> {
    line: usize,
    offset: usize,
    text: &'a str,
}

pub fn read(text: &str) -> Reading {
    let mut values = Table::new();
    let mut slips = Vec::new();
    let mut is_newer = false;
    for statement in statements(text) {
        let understood = statement.parse().and_then(|(key, value)| {
            if key == "format" {
                is_newer |= value.as_integer().ok_or("expected a whole number")? > FORMAT;
                return Ok(());
            }
            if let Some((nearest, complaint)) = out_of_range(&key, &value) {
                values.insert(key, nearest);
                return Err(complaint);
            }
            let value = accepted(&key, value)?;
            match values.insert(key, value) {
                Some(_) => Err("this is set twice, and the later line counts".to_owned()),
                None => Ok(()),
            }
        });
        if let Err(cause) = understood {
            slips.push(Slip { line: statement.line, cause });
        }
    }
    Reading { settings: values.try_into().unwrap_or_default(), slips, is_newer }
}

/// For a percentage past its limits, the nearest within them, and what to say.
fn out_of_range(key: &str, value: &Value) -> Option<(Value, String)> {
    let lowest = match key {
        "music_percent" | "effects_percent" => 0,
        "speed_percent" => Settings::SLOWEST_PERCENT.into(),
        _ => return None,
    };
    let percent = value.as_integer().filter(|percent| !(lowest..=100).contains(percent))?;
    Some((percent.clamp(lowest, 100).into(), format!("it must be {lowest} to 100")))
}

/// The value, or its lower case, if the setting can take it.
fn accepted(key: &str, value: Value) -> Result<Value, String> {
    let check = |key: &str, value: Value| {
        let alone = Table::from_iter([(key.to_owned(), value.clone())]);
        match alone.try_into::<Settings>() {
            Ok(_) => Ok(value),
            Err(error) if error.message().starts_with("unknown field") => {
                Err(format!("there is no setting `{key}`"))
            }
            Err(error) => Err(error.message().replace("unknown variant", "there is no choice")),
        }
    };
    match value {
        Value::String(word) => check(key, word.to_lowercase().into()),
        value => check(key, value),
    }
}

/// `text` with the settings that differ between `before` and `after` changed, and nothing else.
pub fn revise(text: &str, before: &Settings, after: &Settings) -> String {
    let before = Table::try_from(before).unwrap_or_default();
    let after = Table::try_from(after).unwrap_or_default();
    let is_new_file = text.trim().is_empty();
    let mut text = text.to_owned();
    for (key, value) in &after {
        if is_new_file || before.get(key) != Some(value) {
            set(&mut text, key, value);
        }
    }
    if !statements(&text).iter().any(|statement| statement.key() == "format") {
        text.insert_str(0, &format!("format = {FORMAT}\n"));
    }
    text
}

fn set(text: &mut String, key: &str, value: &Value) {
    let statements = statements(text);
    let Some(old) = statements.iter().rfind(|statement| statement.key() == key) else {
        let line_end = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
        return text.push_str(&format!("{line_end}{key} = {value}\n"));
    };
    let (span, replacement) = match old.value_span() {
        Some(span) => (span, value.to_string()),
        None => (old.offset..old.offset + old.text.trim_end().len(), format!("{key} = {value}")),
    };
    text.replace_range(span, &replacement);
}

fn statements(text: &str) -> Vec<Statement<'_>> {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let mut statements = Vec::new();
    let mut index = 0;
    let mut offset = 0;
    while index < lines.len() {
        let first = lines[index].trim();
        let is_statement = !first.is_empty() && !first.starts_with('#');
        let count = if is_statement { length_of_statement(&lines[index..]) } else { 1 };
        let bytes: usize = lines[index..index + count].iter().map(|line| line.len()).sum();
        if is_statement {
            statements.push(Statement { line: index + 1, offset, text: &text[offset..][..bytes] });
        }
        index += count;
        offset += bytes;
    }
    statements
}

/// A list may run over several lines, whether or not it has a slip in it.
fn length_of_statement(lines: &[&str]) -> usize {
    let mut open_lists = 0;
    for (count, line) in (1..).zip(lines.iter().take(LONGEST_STATEMENT)) {
        let code = line.split('#').next().unwrap_or_default();
        if count > 1 && code.contains('=') {
            return count - 1;
        }
        open_lists += code.matches('[').count() as i32 - code.matches(']').count() as i32;
        if open_lists <= 0 || !lines[0].contains('=') {
            return count;
        }
    }
    1
}

impl Statement<'_> {
    fn key(&self) -> String {
        let key = self.text.split(['=', ':']).next().unwrap_or_default();
        key.trim().trim_matches(['"', '\'']).to_lowercase()
    }

    fn parse(&self) -> Result<(String, Value), String> {
        // `True` is no TOML, but what it means is clear.
        let table = self.text.parse::<Table>().or_else(|_| self.text.to_lowercase().parse());
        let table: Table = table.map_err(|error| error.message().to_owned())?;
        let (key, value) = table.into_iter().next().ok_or("expected a setting")?;
        Ok((key.to_lowercase(), value))
    }

    /// In the whole text.
    fn value_span(&self) -> Option<Range<usize>> {
        let table = DeTable::parse(self.text).ok()?;
        let span = table.get_ref().values().next()?.span();
        Some(self.offset + span.start..self.offset + span.end)
    }
}
