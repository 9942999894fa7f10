//! Parsers' errors in words about the file. serde's own speak of the Rust types that the file is read into.

const MAPPING: &str = "keys with values";
const LIST: &str = "a list";

/// Rewords the message of any serde parser, of JSON or of YAML. An "at line …" at its end is kept.
pub fn in_plain_words(error: impl ToString) -> String {
    let message = error.to_string();
    let (cause, place) = message.split_at(message.rfind(" at line ").unwrap_or(message.len()));
    match wrong_shape(cause).or_else(|| wrong_yaml(cause)) {
        Some(plain) => plain + place,
        None => message,
    }
}

/// serde writes "invalid type: FOUND, expected WANTED", and likewise for a value and a length.
fn wrong_shape(cause: &str) -> Option<String> {
    let (found, wanted) = cause.strip_prefix("invalid ")?.rsplit_once(", expected ")?;
    let found = found.split_once(": ").map_or(found, |(_, found)| found);
    let found = match found.split(' ').next()? {
        "sequence" | "length" => LIST,
        "map" => MAPPING,
        "null" | "unit" | "Option" => "nothing",
        // Not quoted, since it may be long, or a secret.
        "string" => "text",
        "integer" | "floating" | "boolean" => found.split('`').nth(1)?,
        _ => found,
    };
    let wanted = expectation(wanted);
    Some(format!("expected {wanted}, but found {found}"))
}

fn expectation(wanted: &str) -> &str {
    match wanted {
        "a map" => MAPPING,
        _ if wanted.starts_with("struct ") => MAPPING,
        "a sequence" => LIST,
        _ if wanted.starts_with("an array") || wanted.starts_with("an empty array") => LIST,
        "a string" | "a borrowed string" => "text",
        _ if wanted.starts_with("enum ") => "text",
        "a boolean" => "true or false",
        "a nonzero u32" => "a whole number from 1 to 4294967295",
        "u32" => "a whole number from 0 to 4294967295",
        "u8" | "u16" | "u64" | "usize" => "a whole number that is not negative",
        "i8" | "i16" | "i32" | "i64" => "a whole number",
        "f32" | "f64" => "a number",
        _ => wanted,
    }
}

/// The YAML parser checks most shapes itself, and has words of its own for them.
fn wrong_yaml(cause: &str) -> Option<String> {
    let says = |words| cause.contains(words);
    let plain = match cause {
        _ if says("mapping start") => "expected keys with values here",
        _ if says("sequence start") => "expected a list here, such as [a, b]",
        _ if says("invalid u32") => "expected a whole number from 0 to 4294967295, without quotes",
        _ if says("invalid boolean") => "expected true or false",
        _ if says("tagged enum") => "expected a single word here",
        _ if says("string scalar") => "expected a single value here",
        _ if says("null is not allowed") => "this key needs a value",
        _ if says("reference to unknown value") => "a value that begins with `*` needs quotes",
        _ => return None,
    };
    Some(plain.to_owned())
}

/// The YAML parser's message in plain words. The "at line …" at its end is dropped, since callers put the line first.
pub fn yaml_cause(error: &serde_saphyr::Error) -> String {
    let message = error.render_with_formatter(&serde_saphyr::UserMessageFormatter);
    in_plain_words(message.split(" at line ").next().unwrap_or_default())
}
