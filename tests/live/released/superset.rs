//! Compares what the release gave with what today's code gives, which may be more.

use serde_json::{Value, json};

/// In a recording it stands for any value of a field that must be there, such as a sentence.
pub const ANY: &str = "(any)";

/// Each part of `old` that `new` lacks or has changed. `new` may have more fields, and more items in any order.
pub fn losses(old: &Value, new: &Value, path: &str) -> Vec<String> {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old
            .iter()
            .flat_map(|(key, old)| match new.get(key) {
                Some(new) => losses(old, new, &format!("{path}.{key}")),
                None => vec![format!("{path}.{key} is gone")],
            })
            .collect(),
        (Value::Array(old), Value::Array(new)) => old
            .iter()
            .enumerate()
            .flat_map(|(index, old)| lost_item(old, new, &format!("{path}[{index}]")))
            .collect(),
        _ if old == new || old == ANY => Vec::new(),
        (Value::Number(_), Value::Number(_)) if old.as_f64() == new.as_f64() => Vec::new(),
        _ => vec![format!("{path} was {old}, and is {new}")],
    }
}

/// Nothing if one of `items` holds all of `old`, and else how the nearest one differs.
fn lost_item(old: &Value, items: &[Value], path: &str) -> Vec<String> {
    let comparisons = items.iter().map(|item| losses(old, item, path));
    comparisons
        // A word has no nearest one: it is there or not.
        .filter(|lost| lost.is_empty() || old.is_object())
        .min_by_key(Vec::len)
        .unwrap_or_else(|| vec![format!("{path} is gone: {old}")])
}

/// Puts [`ANY`] in place of each field with one of these names, at any depth.
pub fn blur(mut value: Value, fields: &[&str]) -> Value {
    match &mut value {
        Value::Array(items) => {
            for item in items {
                *item = blur(item.take(), fields);
            }
        }
        Value::Object(entries) => {
            for (key, entry) in entries {
                *entry = match entry.take() {
                    Value::Null => Value::Null,
                    Value::Array(items) if fields.contains(&key.as_str()) => {
                        items.iter().map(|_| ANY).collect()
                    }
                    _ if fields.contains(&key.as_str()) => ANY.into(),
                    other => blur(other, fields),
                };
            }
        }
        _ => {}
    }
    value
}

#[test]
fn an_addition_is_no_loss_and_each_removal_or_change_is_one() {
    let old = json!({"apps": [{"id": "a", "cpu": 2}, {"id": "b", "why": ANY}]});
    let lost = |apps: Value| losses(&old, &json!({"apps": apps, "more": 1}), "");
    let (a, b) = (
        json!({"id": "a", "cpu": 2.0}),
        json!({"id": "b", "why": "new words"}),
    );

    assert_eq!(lost(json!([{"id": "c"}, b, a])), [""; 0]);
    assert_eq!(lost(json!([a, {"id": "b"}])), [".apps[1].why is gone"]);
    assert_eq!(
        lost(json!([{"id": "a", "cpu": "2"}, b])),
        [r#".apps[0].cpu was 2, and is "2""#]
    );
    assert_eq!(lost(json!([])).len(), 2);
    assert_eq!(lost(Value::Null).len(), 1);
}
