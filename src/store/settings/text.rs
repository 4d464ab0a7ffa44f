//! `settings.toml` as people edit it. Each setting is read and rewritten by itself, so that a slip
//! in one costs no other, and comments stay.

use std::ops::Range;

use toml::de::DeTable;
use toml::{Table, Value};

use super::Settings;
use crate::rules::PartyOptions;
use crate::store::Slip;

/// Format 2 gives each player a seventh key, and has a third and a fourth set.
const FORMAT: i64 = 2;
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

/// A number that is past its limits.
struct OutOfRange {
    nearest: Value,
    cause: String,
}

#[derive(Default)]
struct Reader {
    values: Table,
    is_newer: bool,
}

pub fn read(text: &str) -> Reading {
    let mut reader = Reader::default();
    let mut slips = Vec::new();
    for statement in statements(text) {
        if let Err(cause) = reader.read(&statement) {
            slips.push(Slip { line: statement.line, cause });
        }
    }
    let settings = reader.values.try_into().unwrap_or_default();
    Reading { settings, slips, is_newer: reader.is_newer }
}

impl Reader {
    /// Even with an error, as much of the statement counts as makes sense.
    fn read(&mut self, statement: &Statement) -> Result<(), String> {
        let (key, value) = statement.parse()?;
        if key == "format" {
            let format = value.as_integer().ok_or("expected a whole number")?;
            self.is_newer |= format > FORMAT;
            return Ok(());
        }
        if let Some(OutOfRange { nearest, cause }) = out_of_range(&key, &value) {
            self.values.insert(key, nearest);
            return Err(cause);
        }
        let value = in_lower_case(value);
        ensure_acceptable(&key, &value)?;
        let earlier = self.values.insert(key, value);
        if earlier.is_some() {
            return Err("this is set twice, and the later line counts".to_owned());
        }
        Ok(())
    }
}

fn out_of_range(key: &str, value: &Value) -> Option<OutOfRange> {
    let limits = match key {
        "music_percent" | "effects_percent" => 0..=100,
        "speed_percent" => Settings::SLOWEST_PERCENT..=100,
        "party_rounds" => PartyOptions::ROUNDS,
        "party_tanks" => Settings::PARTY_TANKS,
        _ => return None,
    };
    let (lowest, highest) = limits.into_inner();
    let number = value.as_integer()?;
    let nearest = number.clamp(lowest.into(), highest.into());
    let cause = format!("it must be {lowest} to {highest}");
    (nearest != number).then(|| OutOfRange { nearest: nearest.into(), cause })
}

fn in_lower_case(value: Value) -> Value {
    match value {
        Value::String(word) => Value::String(word.to_lowercase()),
        other => other,
    }
}

/// Tries the setting by itself, and puts serde's complaint in a player's words.
fn ensure_acceptable(key: &str, value: &Value) -> Result<(), String> {
    let alone = Table::from_iter([(key.to_owned(), value.clone())]);
    let Err(error) = alone.try_into::<Settings>() else { return Ok(()) };
    if error.message().starts_with("unknown field") {
        return Err(format!("there is no setting `{key}`"));
    }
    Err(error.message().replace("unknown variant", "there is no choice"))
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
    let has_format = statements(&text).iter().any(|statement| statement.key() == "format");
    if !has_format {
        text.insert_str(0, &format!("format = {FORMAT}\n"));
    } else if before.get("keys") != after.get("keys") {
        set(&mut text, "format", &FORMAT.into());
    }
    text
}

fn set(text: &mut String, key: &str, value: &Value) {
    let statements = statements(text);
    let Some(old) = statements.iter().rfind(|statement| statement.key() == key) else {
        let line_end = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
        text.push_str(&format!("{line_end}{key} = {value}\n"));
        return;
    };
    if let Some(value_span) = old.value_span() {
        text.replace_range(value_span, &value.to_string());
    } else {
        let whole_span = old.span();
        text.replace_range(whole_span, &format!("{key} = {value}"));
    }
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
            let text = &text[offset..offset + bytes];
            statements.push(Statement { line: index + 1, offset, text });
        }
        index += count;
        offset += bytes;
    }
    statements
}

/// A list may run over several lines, whether or not it has a slip in it.
fn length_of_statement(lines: &[&str]) -> usize {
    if !lines[0].contains('=') {
        return 1;
    }
    let mut open_lists = 0;
    for (count, line) in (1..).zip(lines.iter().take(LONGEST_STATEMENT)) {
        let code = line.split('#').next().unwrap_or_default();
        let begins_next_setting = count > 1 && code.contains('=');
        if begins_next_setting {
            return count - 1;
        }
        open_lists += code.matches('[').count() as i32;
        open_lists -= code.matches(']').count() as i32;
        if open_lists <= 0 {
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

    /// In the whole text, without the end of its last line.
    fn span(&self) -> Range<usize> {
        self.offset..self.offset + self.text.trim_end().len()
    }

    /// In the whole text.
    fn value_span(&self) -> Option<Range<usize>> {
        let table = DeTable::parse(self.text).ok()?;
        let span = table.get_ref().values().next()?.span();
        Some(self.offset + span.start..self.offset + span.end)
    }
}
