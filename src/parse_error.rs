//! Parsers' errors in words about the file. serde's own speak of the Rust types that the file is read into.

const MAPPING: &str = "keys with values";
const LIST: &str = "a list";

/// For the message of any serde parser, of JSON or of YAML. A place at its end is kept.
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
    Some(format!(
        "expected {}, but found {found}",
        expectation(wanted)
    ))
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
    const WORDS: [(&str, &str); 8] = [
        ("mapping start", "expected keys with values here"),
        ("sequence start", "expected a list here, such as [a, b]"),
        (
            "invalid u32",
            "expected a whole number from 0 to 4294967295, without quotes",
        ),
        ("invalid boolean", "expected true or false"),
        ("tagged enum", "expected a single word here"),
        ("string scalar", "expected a single value here"),
        ("null is not allowed", "this key needs a value"),
        (
            "reference to unknown value",
            "a value that begins with `*` needs quotes",
        ),
    ];
    let (_, plain) = WORDS.iter().find(|(parser, _)| cause.contains(parser))?;
    Some((*plain).to_owned())
}

/// The YAML parser's message in plain words, and without the place at its end, which callers put first.
pub fn yaml_cause(error: &serde_saphyr::Error) -> String {
    let message = error.render_with_formatter(&serde_saphyr::UserMessageFormatter);
    in_plain_words(
        message
            .split_once(" at line ")
            .map_or(&*message, |(cause, _)| cause),
    )
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use crate::{config::Config, plan::Reviewed, testing};

    /// The document with one value at a time, at any depth, replaced by one of another shape.
    fn misshapen(document: &Value) -> Vec<Value> {
        let shapes = json!([[], [[1]], {"a": {"b": 1}}, "x", -1, 1.5, true, null]);
        let mut all = shapes.as_array().unwrap().clone();
        let keys = document.as_object().into_iter().flat_map(|map| map.keys());
        for key in keys.map(String::as_str).chain(document.get(0).map(|_| "0")) {
            let pointer = format!("/{key}");
            for wrong in document.pointer(&pointer).map_or(Vec::new(), misshapen) {
                let mut changed = document.clone();
                *changed.pointer_mut(&pointer).unwrap() = wrong;
                all.push(changed);
            }
        }
        all
    }

    fn assert_plain(document: Value, error_of: impl Fn(&str) -> Option<String>) {
        const JARGON: &str = "struct enum sequence map scalar variant tuple array Option borrowed \
                              u8 u16 u32 u64 usize i32 i64 f64";
        assert_eq!(error_of(&document.to_string()), None);
        let errors = Vec::from_iter(
            misshapen(&document)
                .iter()
                .filter_map(|wrong| error_of(&wrong.to_string())),
        );
        assert!(!errors.is_empty());
        for error in errors {
            let mut words = error.split(|c: char| !c.is_alphanumeric());
            assert!(
                !words.any(|word| JARGON.split(' ').any(|jargon| jargon == word)),
                "{error}"
            );
        }
    }

    #[test]
    fn no_error_in_a_configuration_names_a_rust_type() {
        let values = include_str!("../deploy/helm/spark-sweeper/ci/everything-values.yaml");
        let values: Value = serde_saphyr::from_str(values).unwrap();
        assert_plain(values["config"].clone(), |text| {
            Some(Config::parse(text, "file").err()?.to_string())
        });
    }

    #[test]
    fn no_error_in_a_dump_names_a_rust_type() {
        let dump: Value = serde_saphyr::from_str(include_str!(
            "../tests/cases/core/executors-outlive-driver.yaml"
        ))
        .unwrap();
        let policy = testing::policy("");
        let items = dump["items"].as_array().unwrap().iter();
        let of_each_kind: std::collections::BTreeMap<_, _> =
            items.map(|item| (item["kind"].as_str(), item)).collect();
        for item in of_each_kind.values() {
            let list = json!({"apiVersion": "v1", "kind": "List", "metadata": {}, "items": [item]});
            // After `---`, the same text goes to the YAML parser.
            for start in ["", "--- "] {
                assert_plain(list.clone(), |text| {
                    testing::snapshot(format!("{start}{text}").as_bytes(), &policy).err()
                });
            }
        }
    }

    #[test]
    fn no_error_in_a_plan_names_a_rust_type() {
        let plan = json!({"version": 1, "cluster": "a", "apps": [{"objects": [{"uid": "a", "verdict": "delete"}]}]});
        assert_plain(plan, |text| {
            Some(Reviewed::read(Ok(text.as_bytes())).err()?.to_string())
        });
    }
}
