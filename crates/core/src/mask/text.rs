//! Masks a string by all three rules: keys, shapes and the app's own regex.

use std::{borrow::Cow, ops::Range};

use super::app_regex::{AppRegex, SETTING};
use super::keys::KeyClass::{self, Doubtful, Harmless, Secret};
use super::keys::{class_of, ends_in, ends_in_a_secret_word, has_any, is_a_secret_key_ref};
use super::keys::{is_in, is_plain, looks_random};
use super::settings::Separator::{Assignment, Colon, Element, Space, TightColon};
use super::{MASK, settings::Setting, shapes};

/// A mask can change how the text around it reads, so masking is repeated until nothing changes. A text that still changes
/// after this many rounds is masked whole.
const MOST_ROUNDS: usize = 5;
/// Finding each match of a user's regex can take quadratic time, so a longer line that has one is masked whole.
const LONGEST_SEARCHED_LINE: usize = 4096;

type Places = Vec<Range<usize>>;

/// For text that belongs to no one app.
pub fn mask(text: &str) -> Cow<'_, str> {
    mask_with(&AppRegex::None, text)
}

/// Masks by the built-in rules and by the app's regex. Masking the result again changes nothing.
pub fn mask_with<'a>(regex: &AppRegex, text: &'a str) -> Cow<'a, str> {
    let mut text = Cow::Borrowed(text);
    for _ in 0..MOST_ROUNDS {
        let mut secrets = shapes::find(&text);
        let keys = find_settings(regex, &text, &mut secrets);
        find_matches(regex, &text, &keys, &mut secrets);
        match replace(&text, secrets) {
            Some(masked) if masked != text => text = masked.into(),
            _ => return text,
        }
    }
    MASK.into()
}

/// Masks the value of a setting whose key is known.
pub(super) fn mask_value<'a>(regex: &AppRegex, key: &str, value: &'a str) -> Cow<'a, str> {
    let is_one_value = !value.contains('\n') && !value.contains(SETTING);
    match key {
        // The regex itself is no secret, and the archive's readers need it to mask what they print.
        SETTING => value.into(),
        _ if value.is_empty() || is_a_secret_key_ref(key, value) => value.into(),
        _ if class_of(key).hides(key, value) || regex.matches(key) => MASK.into(),
        _ if is_one_value && regex.matches(value) => MASK.into(),
        _ => mask_with(regex, value),
    }
}

/// A flag or a Java option without its dashes.
pub(super) fn bare(key: &str) -> &str {
    (key.strip_prefix("-D")).unwrap_or(key.trim_start_matches('-'))
}

/// Masks each string of a line of JSON by itself, so that the line stays JSON.
pub fn mask_json_line(line: &str) -> String {
    let (mut masked, mut rest) = (String::with_capacity(line.len()), line);
    while let Some(quote) = rest.find('"') {
        masked.push_str(&rest[..quote]);
        rest = &rest[quote..];
        let mut strings = serde_json::Deserializer::from_str(rest).into_iter::<String>();
        let Some(Ok(string)) = strings.next() else {
            return masked + &mask(rest);
        };
        let (literal, after) = rest.split_at(strings.byte_offset());
        match mask(&string) {
            Cow::Borrowed(_) => masked.push_str(literal),
            Cow::Owned(string) => masked.push_str(&serde_json::Value::from(string).to_string()),
        }
        rest = after;
    }
    masked + rest
}

/// The class of a key, lowered where its place suggests a sentence or a path, in which what follows the key may be no
/// value at all.
fn class_in_context(setting: &Setting, key: &str) -> KeyClass {
    let is_a_setting = key.contains(['.', '_']) && !key.ends_with('.');
    let starts_a_line = setting.indentation().is_some();
    match setting.separator {
        Assignment | Element => class_of(key),
        // A part of a path, of an image's name or of an ARN.
        _ if setting.follows(b"/:") => Harmless,
        Colon if starts_a_line => class_of(key),
        Colon | TightColon if ends_in_a_secret_word(key) => class_of(key),
        Colon if is_a_setting => class_of(key).min(Doubtful),
        TightColon | Space if is_a_setting && starts_a_line => class_of(key),
        Colon | TightColon => Harmless,
        Space if setting.is_a_flag() => class_of(key),
        // Kubernetes' messages put a name after these words, so only what looks random is masked.
        Space if is_in("key secret", key) && looks_random(setting.next_word()) => Doubtful,
        Space if is_in("password passwd passphrase token apikey", key) => Doubtful,
        Space if is_a_setting && ends_in_a_secret_word(key) && class_of(key) == Secret => Doubtful,
        Space => Harmless,
    }
}

/// Adds the values that their keys give away, and returns the places of those keys, in order.
fn find_settings(regex: &AppRegex, text: &str, secrets: &mut Places) -> Places {
    let (mut keys, mut at) = (Vec::new(), 0);
    let slice = |range: &Range<usize>| text.get(range.clone()).unwrap_or(MASK);
    while let Some(setting) = Setting::next(text, at) {
        at = setting.key.end;
        let (key, starts_a_line) = (slice(&setting.key), setting.indentation().is_some());
        let is_certain = match setting.separator {
            Assignment | Element => true,
            Colon => starts_a_line,
            TightColon => starts_a_line && key.contains('.'),
            Space => setting.is_a_flag() && key.len() > 1 || starts_a_line && key.contains('.'),
        };
        if is_certain && (bare(key) == SETTING || key.contains(".secretKeyRef.")) {
            let value = setting.value();
            at = at.max(value.end);
            if bare(key) != SETTING && !is_a_secret_key_ref(key, slice(&value)) {
                secrets.push(value);
            }
            keys.push(setting.key.start..at);
            continue;
        }
        let class = class_in_context(&setting, key);
        let is_a_key = is_certain || setting.separator != Space;
        let is_the_apps = match regex {
            AppRegex::Unknown => is_certain && bare(key) != "conf",
            regex => is_a_key && regex.matches(bare(key)),
        };
        // Only a key that begins a word has its value searched, or `a=a=a=…` would take quadratic time.
        let begins_a_word = starts_a_line || setting.follows(b" ");
        let may_match = !regex.regexes().is_empty() && is_certain && key != "name" && begins_a_word;
        if class == Harmless && !is_the_apps && !may_match {
            continue;
        }
        let mut place = setting.value();
        let (value, goes_on) = (slice(&place), text.as_bytes().get(place.end) == Some(&b' '));
        let is_next_flag = setting.separator == Space && value.starts_with("--");
        // At the start of a line a value reaches to the line's end, but `maxTokens=512 was exceeded` has no secret.
        let judged = if class == Secret {
            value
        } else {
            first_word(value)
        };
        let is_prose = || !is_certain && reads_as_a_sentence(&setting, key, value, goes_on);
        let is_secret = is_the_apps
            || may_match && !value.contains(SETTING) && regex.matches(value)
            || class.hides(key, judged) && !is_prose();
        if is_secret && !is_next_flag {
            // The value of an Authorization or Cookie header has several words, so the rest of the line or string is
            // masked too.
            if goes_on && value != MASK && ends_in("authorization cookie", &key.to_lowercase()) {
                let rest = &text[place.end..];
                place.end += rest.find(['\n', '\r', '"', '\'']).unwrap_or(rest.len());
            }
            at = at.max(place.end);
            secrets.push(place);
            keys.extend(is_a_key.then_some(setting.key));
        }
    }
    keys
}

fn first_word(text: &str) -> &str {
    text.split(' ').next().unwrap_or(text)
}

/// Whether what follows the key is just the rest of a sentence, as in `failed to fetch oauth token: unexpected status` or
/// `cannot list secrets: 403 Forbidden`.
fn reads_as_a_sentence(setting: &Setting, key: &str, value: &str, goes_on: bool) -> bool {
    match setting.separator {
        // Kubernetes quotes the name of what it cannot find.
        Space => is_plain(first_word(value).trim_matches(['(', ')', ';', '!', '?', '`'])),
        TightColon => false,
        _ if has_any("pass pwd authorization cookie", &key.to_lowercase()) => false,
        _ => (goes_on || value.ends_with(':')) && is_plain(value),
    }
}

/// Adds each word in which the app's regex matches, unless that is a key whose value is masked.
fn find_matches(regex: &AppRegex, text: &str, keys: &Places, secrets: &mut Places) {
    let is_in_a_key = |at: usize| {
        let next = keys.partition_point(|key| key.end <= at);
        keys.get(next).is_some_and(|key| key.contains(&at))
    };
    for regex in regex.regexes() {
        let mut start = 0;
        for line in text.split('\n') {
            if line.len() > LONGEST_SEARCHED_LINE {
                secrets.extend(regex.is_match(line).then_some(start..start + line.len()));
            } else {
                let matches = regex.find_iter(line).filter(|it| !it.is_empty());
                for found in matches.filter(|it| !is_in_a_key(start + it.start())) {
                    let is_a_gap = |c: char| c.is_ascii_whitespace() || "=\"'<>".contains(c);
                    let from = line[..found.start()].rfind(is_a_gap).map_or(0, |at| at + 1);
                    let rest = &line[found.end()..];
                    let length = rest.find(|c| c != '=' && is_a_gap(c)).unwrap_or(rest.len());
                    secrets.push(start + from..start + found.end() + length);
                }
            }
            start += line.len() + 1;
        }
    }
}

/// `None` if there is nothing to replace.
fn replace(text: &str, mut secrets: Places) -> Option<String> {
    secrets.retain(|place| !place.is_empty());
    secrets.first()?;
    // A secret that overlaps an earlier mask becomes one with it.
    secrets.extend(text.match_indices(MASK).map(|(at, _)| at..at + MASK.len()));
    secrets.sort_by_key(|place| place.start);
    let (mut masked, mut done) = (String::new(), 0);
    for place in secrets {
        let start = text.floor_char_boundary(place.start);
        if start > done || masked.is_empty() {
            masked.extend([&text[done..start], MASK]);
        }
        done = done.max(text.ceil_char_boundary(place.end));
    }
    Some(masked + &text[done..])
}
