//! An app's own `spark.redaction.regex`: where it stands in the app's objects, and what it matches.

use std::collections::{BTreeSet, HashMap};
use std::{cell::RefCell, rc::Rc};

use regex::{Regex, RegexBuilder};
use serde_json::Value;

use super::settings::{Separator, Setting};

pub const SETTING: &str = "spark.redaction.regex";

/// A user writes the regex, so its cost is bounded. A larger one, or more of them for one app, counts as a regex that does
/// not compile.
const LARGEST_COMPILED: usize = 1 << 20;
const MOST_REGEXES: usize = 8;
const MOST_SHARED: usize = 32;

#[derive(Clone, Debug, Default)]
pub enum AppRegex {
    #[default]
    None,
    /// The objects of one app may set different regexes, and then all of them apply.
    Any(Vec<Regex>),
    /// It does not compile, or could not be read. Every value of the app is masked.
    Unknown,
}

impl AppRegex {
    pub fn new(sources: &BTreeSet<String>) -> Self {
        let compile = |it: &String| RegexBuilder::new(it).size_limit(LARGEST_COMPILED).build();
        match sources.len() {
            0 => Self::None,
            1..=MOST_REGEXES => (sources.iter().map(compile).collect::<Result<_, _>>())
                .map_or(Self::Unknown, Self::Any),
            _ => Self::Unknown,
        }
    }

    /// As `new`, but cached, since thousands of apps usually have the same regex.
    pub fn shared(sources: BTreeSet<String>) -> Rc<Self> {
        thread_local!(static COMPILED: RefCell<HashMap<BTreeSet<String>, Rc<AppRegex>>> = RefCell::default());
        COMPILED.with_borrow_mut(|compiled| {
            if compiled.len() > MOST_SHARED {
                compiled.clear();
            }
            Rc::clone((compiled.entry(sources)).or_insert_with_key(|it| Self::new(it).into()))
        })
    }

    pub fn is_none(&self) -> bool {
        matches!(self, Self::None)
    }

    pub(super) fn regexes(&self) -> &[Regex] {
        match self {
            Self::Any(regexes) => regexes,
            _ => &[],
        }
    }

    /// Spark masks a value if this holds for the value or for its key.
    pub(super) fn matches(&self, text: &str) -> bool {
        matches!(self, Self::Unknown) || self.regexes().iter().any(|regex| regex.is_match(text))
    }
}

/// A quick test, so that most manifests need not be parsed and searched by [`regexes_in_manifest`].
pub fn may_set_a_regex(json: &[u8]) -> bool {
    memchr::memmem::find(json, SETTING.as_bytes()).is_some()
}

/// The regexes that a manifest sets, at any depth.
pub fn regexes_in_manifest(manifest: &Value) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    collect("", manifest, &mut found);
    found
}

fn collect(key: &str, value: &Value, found: &mut BTreeSet<String>) {
    match value {
        Value::String(text) => found.extend(regexes_in_setting(key, text)),
        Value::Array(items) => items.iter().for_each(|item| collect("", item, found)),
        Value::Object(fields) => {
            let name = fields.get("name").and_then(Value::as_str);
            // `status` is skipped: a message in it may quote the setting cut short, which would be taken for another
            // regex.
            for (key, value) in fields.iter().filter(|(key, _)| *key != "status") {
                collect(name.filter(|_| key == "value").unwrap_or(key), value, found);
            }
        }
        _ => {}
    }
}

/// The regexes in one value: the setting itself, an argument, Java options, a command line, or a whole file.
pub fn regexes_in_setting(key: &str, text: &str) -> Vec<String> {
    if key == SETTING {
        return vec![text.to_owned()];
    }
    if !text.contains(SETTING) {
        return Vec::new();
    }
    let is_properties = key.ends_with(".properties") || key.ends_with(".conf");
    let argument = text.trim_start_matches("--conf=").trim_start_matches("-D");
    if let Some((SETTING, regex)) = argument.split_once('=')
        && !is_properties
        && !regex.contains('\n')
        && !regex.contains(" -")
    {
        return vec![regex.to_owned()];
    }
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(setting) = Setting::next(text, at) {
        at = setting.key.end;
        let is_it = text[setting.key.clone()].trim_start_matches("-D") == SETTING;
        let is_prose = setting.separator == Separator::Space && setting.indentation().is_none();
        let is_a_comment = (text[..setting.key.start].trim_end_matches(' ')).ends_with('#');
        if is_it && !is_prose && !is_a_comment {
            let value = setting.value();
            at = at.max(value.end);
            let regex = text.get(value).unwrap_or_default();
            found.push(match is_properties || text.starts_with('{') {
                true => unescape(regex),
                false => regex.to_owned(),
            });
        }
    }
    found
}

/// Undoes the backslash escapes of a Java properties file.
fn unescape(value: &str) -> String {
    let (mut text, mut chars) = (String::new(), value.chars());
    while let Some(c) = chars.next() {
        match (c == '\\').then(|| chars.next()).flatten() {
            None => text.push(c),
            Some('\r' | '\n') => chars = chars.as_str().trim_start().chars(),
            // These stay escaped, since they mean the same in a regex.
            Some(escape @ ('t' | 'n' | 'r' | 'f' | 'u')) => text.extend(['\\', escape]),
            Some(escaped) => text.push(escaped),
        }
    }
    text
}
