//! The one function that masks a string.

use std::{borrow::Cow, ops::Range};

use super::{
    app_regex::{AppRegex, SETTING},
    keys::{KeyClass, class_of, ends_in_a_secret_word, is_a_secret_key_ref, is_plain},
    settings::{MASK, Separator, Setting},
    shapes,
};

/// A mask can change how the text around it reads, so masking is repeated until nothing changes.
const MOST_ROUNDS: usize = 5;
/// Finding each match of a user's regex can take quadratic time, so a longer line that has one is masked whole.
const LONGEST_SEARCHED_LINE: usize = 4096;

/// For text that belongs to no one app.
pub fn mask(text: &str) -> Cow<'_, str> {
    mask_with(&AppRegex::None, text)
}

/// Masking its result again changes nothing.
pub fn mask_with<'a>(regex: &AppRegex, text: &'a str) -> Cow<'a, str> {
    let mut text = Cow::Borrowed(text);
    for _ in 0..MOST_ROUNDS {
        let mut secrets = Vec::new();
        shapes::find(&text, &mut secrets);
        let keys = find_settings(regex, &text, &mut secrets);
        find_matches(regex, &text, &keys, &mut secrets);
        match replace(&text, secrets) {
            Some(masked) if masked != text => text = masked.into(),
            _ => return text,
        }
    }
    MASK.into()
}

/// The value of a setting whose key is known.
pub(super) fn mask_value<'a>(regex: &AppRegex, key: &str, value: &'a str) -> Cow<'a, str> {
    match key {
        // A regex names secrets, and is none. The archive's readers need it.
        SETTING => value.into(),
        _ if value.is_empty() || is_a_secret_key_ref(key, value) => value.into(),
        _ if class_of(key).hides(key, value) || regex.matches(key) => MASK.into(),
        _ if !value.contains('\n') && !value.contains(SETTING) && regex.matches(value) => {
            MASK.into()
        }
        _ => mask_with(regex, value),
    }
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

/// How much a key says of what follows it, which in a sentence may be no value at all.
fn class_in_context(setting: &Setting, key: &str) -> KeyClass {
    let is_a_setting = || key.contains(['.', '_']) && !key.ends_with('.');
    match setting.separator {
        Separator::Assignment | Separator::Element => class_of(key),
        // A part of a path, of an image's name or of an ARN.
        _ if setting.follows(b"/:") => KeyClass::Harmless,
        Separator::Colon if setting.indentation().is_some() => class_of(key),
        Separator::Colon | Separator::TightColon if ends_in_a_secret_word(key) => class_of(key),
        Separator::Colon if is_a_setting() => class_of(key).min(KeyClass::Doubtful),
        Separator::TightColon if is_a_setting() && setting.indentation().is_some() => class_of(key),
        Separator::Colon | Separator::TightColon => KeyClass::Harmless,
        Separator::Space if setting.is_a_flag() => class_of(key),
        Separator::Space if is_a_setting() && setting.indentation().is_some() => class_of(key),
        // Kubernetes puts a name after these, and no name mixes digits with both cases.
        Separator::Space
            if ["key", "secret"]
                .iter()
                .any(|it| key.eq_ignore_ascii_case(it)) =>
        {
            let has = |is_it: fn(&u8) -> bool| setting.next_word().iter().any(is_it);
            match has(u8::is_ascii_digit)
                && has(u8::is_ascii_lowercase)
                && has(u8::is_ascii_uppercase)
            {
                true => KeyClass::Doubtful,
                false => KeyClass::Harmless,
            }
        }
        Separator::Space => {
            let is_it = |word: &&str| key.eq_ignore_ascii_case(word);
            let is_named = ["password", "passwd", "passphrase", "token", "apikey"]
                .iter()
                .any(is_it)
                || is_a_setting()
                    && ends_in_a_secret_word(key)
                    && class_of(key) == KeyClass::Secret;
            if is_named {
                KeyClass::Doubtful
            } else {
                KeyClass::Harmless
            }
        }
    }
}

/// Adds the values that their keys give away. If the app has a regex, it returns the places of the keys, in order.
fn find_settings(
    regex: &AppRegex,
    text: &str,
    secrets: &mut Vec<Range<usize>>,
) -> Vec<Range<usize>> {
    let (mut keys, mut at) = (Vec::new(), 0);
    let slice = |range: Range<usize>| text.get(range).unwrap_or(MASK);
    while let Some(setting) = Setting::next(text, at) {
        at = setting.key.end;
        let key = slice(setting.key.clone());
        let bare_key = key
            .strip_prefix("-D")
            .unwrap_or(key.trim_start_matches('-'));
        let starts_a_line = setting.indentation().is_some();
        let is_certain = match setting.separator {
            Separator::Assignment | Separator::Element => true,
            Separator::Colon => starts_a_line,
            Separator::TightColon => starts_a_line && key.contains('.'),
            Separator::Space => {
                setting.is_a_flag() && key.len() > 1 || starts_a_line && key.contains('.')
            }
        };
        if is_certain && (bare_key == SETTING || key.contains(".secretKeyRef.")) {
            let value = setting.value();
            at = at.max(value.end);
            if bare_key != SETTING && !is_a_secret_key_ref(key, slice(value.clone())) {
                secrets.push(value);
            }
            keys.push(setting.key.start..at);
            continue;
        }
        let class = class_in_context(&setting, key);
        let is_the_apps = match regex {
            AppRegex::None => false,
            AppRegex::Unknown => is_certain && bare_key != "conf",
            AppRegex::Any(_) => {
                (is_certain || setting.separator != Separator::Space) && regex.matches(bare_key)
            }
        };
        // Only a key that begins a word has its value searched, or `a=a=a=…` would take quadratic time.
        let may_match = !regex.regexes().is_empty()
            && is_certain
            && key != "name"
            && (starts_a_line || setting.follows(b" "));
        if class == KeyClass::Harmless && !is_the_apps && !may_match {
            continue;
        }
        let mut place = setting.value();
        let value = slice(place.clone());
        let is_next_flag = setting.separator == Separator::Space && value.starts_with("--");
        // At the start of a line a value reaches to the line's end, but `maxTokens=512 was exceeded` has no secret.
        let judged = match class {
            KeyClass::Doubtful => value.split(' ').next().unwrap_or(value),
            _ => value,
        };
        let is_secret = is_the_apps
            || may_match && !value.contains(SETTING) && regex.matches(value)
            || class.hides(key, judged)
                && (is_certain || !reads_as_a_sentence(&setting, key, text, &place));
        if is_secret && !is_next_flag {
            // Such a header's value has several words.
            let is_a_header = ["authorization", "cookie"]
                .iter()
                .any(|it| key.to_ascii_lowercase().ends_with(it));
            if is_a_header && value != MASK && text.as_bytes().get(place.end) == Some(&b' ') {
                place.end += text[place.end..]
                    .find(['\n', '\r', '"', '\''])
                    .unwrap_or(text.len() - place.end);
            }
            at = at.max(place.end);
            secrets.push(place);
            keys.extend(
                Some(setting.key).filter(|_| is_certain || setting.separator != Separator::Space),
            );
        }
    }
    keys
}

/// As in `failed to fetch oauth token: unexpected status`, or `cannot list secrets: 403 Forbidden`.
fn reads_as_a_sentence(setting: &Setting, key: &str, text: &str, value: &Range<usize>) -> bool {
    let word = text.get(value.clone()).unwrap_or_default();
    let key = key.to_ascii_lowercase();
    match setting.separator {
        // Kubernetes quotes the name of what it cannot find.
        Separator::Space => is_plain(
            word.split(' ')
                .next()
                .unwrap_or_default()
                .trim_matches(['(', ')', ';', '!', '?', '`']),
        ),
        Separator::TightColon => false,
        _ => {
            let goes_on = word.ends_with(':') || text.as_bytes().get(value.end) == Some(&b' ');
            let is_always_secret = ["pass", "pwd", "authorization", "cookie"]
                .iter()
                .any(|it| key.contains(it));
            goes_on && is_plain(word) && !is_always_secret
        }
    }
}

/// Adds each word in which the app's regex matches, unless that is a key whose value is masked.
fn find_matches(
    regex: &AppRegex,
    text: &str,
    keys: &[Range<usize>],
    secrets: &mut Vec<Range<usize>>,
) {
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
fn replace(text: &str, mut secrets: Vec<Range<usize>>) -> Option<String> {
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
