//! Reads our own labels and annotations, and those that were probably meant to be ours.

use super::{intern::Interner, raw::Meta};
use crate::model::{Class, KEEP_ANNOTATION, MODE_ANNOTATION, Marks, Pin};
use crate::model::{PinMark, Place, RETENTION_ANNOTATION, RetentionWish, Text};
use crate::{config::Keep, schedulers::kueue::NUDGE_ANNOTATION};

const OUR_NAME: &str = "sparksweeper";
const WORDS_FOR_KEEPING: &str =
    "keep pin pinned retain retention pause paused ignore skip off disabled";

pub fn marks(meta: &Meta, class: Class, pool: &mut Interner) -> Option<Box<Marks>> {
    let annotations = meta.annotation_keys().map(|key| (Place::Annotation, key));
    let labels = meta.labels.keys().map(|key| (Place::Label, key));
    let mut marks = Marks::default();
    for (place, key) in annotations.chain(labels).filter(|it| may_be_ours(it.1)) {
        let mut value = || match place {
            Place::Annotation => pool.text(&meta.annotation(key).unwrap_or_default()),
            Place::Label => pool.text(meta.labels.get(key).unwrap_or_default()),
        };
        let pin = match key {
            KEEP_ANNOTATION => Pin::parse(&value()),
            NUDGE_ANNOTATION => Pin::None,
            MODE_ANNOTATION if class == Class::Namespace => Pin::None,
            RETENTION_ANNOTATION if can_bear_a_retention(class, place) => {
                let text = value();
                let wish = Some(match text.trim().parse() {
                    Ok(Keep::For(duration)) => RetentionWish::For(duration),
                    Ok(Keep::Forever) => RetentionWish::Never,
                    Err(_) => RetentionWish::Unreadable(text),
                });
                match place {
                    Place::Annotation => marks.retention_annotation = wish,
                    Place::Label => marks.retention_label = wish,
                }
                Pin::None
            }
            // The bare name may also select a Namespace for an override, as in `spark-sweeper: enabled`.
            _ if is_our_name(key) && !says_keep(&value()) => Pin::None,
            _ if looks_like_ours(key) => Pin::StrayKey,
            _ => Pin::None,
        };
        if pin != Pin::None {
            let key = pool.text(key);
            marks.pins.push(PinMark { place, key, pin });
        }
    }
    (!marks.is_empty()).then(|| Box::new(marks))
}

/// A Namespace's mode. If its label and its annotation differ, `off` counts, and else one that deserves a warning.
pub fn mode(meta: &Meta, pool: &mut Interner) -> Option<Text> {
    let annotation = meta.annotation(MODE_ANNOTATION);
    let values = [annotation.as_deref(), meta.labels.get(MODE_ANNOTATION)];
    let values = values.into_iter().flatten();
    let safest = values.max_by_key(|&mode| (mode == "off", mode != "audit"))?;
    Some(pool.text(safest))
}

/// Operators copy an app's labels to its Services and ConfigMaps, and its annotations to its groups, so there a
/// retention is no mistake. Anywhere else a person meant to keep that very object.
fn can_bear_a_retention(class: Class, place: Place) -> bool {
    matches!(class, Class::Pod | Class::Launcher | Class::Namespace)
        || class.is_group()
        || place == Place::Label && class != Class::Claim
}

/// A quick test, as it meets every key of every object. One slip in `sweeper` leaves one of these parts whole.
fn may_be_ours(key: &str) -> bool {
    ["swe", "eep", "per"].iter().any(|part| {
        let mut windows = key.as_bytes().windows(part.len());
        windows.any(|window| window.eq_ignore_ascii_case(part.as_bytes()))
    })
}

/// Whether the key is under our name, however that is spelt, or has our name beside a word for keeping.
fn looks_like_ours(key: &str) -> bool {
    let prefix = key.split_once('/').map(|(prefix, _)| prefix);
    let is_under_our_name =
        prefix.is_some_and(|it| is_our_name(it) || it.split('.').any(is_our_name));
    let has_our_name = || letters(key).contains(OUR_NAME);
    let has_word = |wanted: &str| words(key).any(|word| word.eq_ignore_ascii_case(wanted));
    is_under_our_name
        || is_our_name(key)
        || says_keep(key) && (has_our_name() || has_word("sweeper"))
        || has_word("mode") && has_our_name()
}

/// In any case, with any punctuation, and with one slip at most.
fn is_our_name(text: &str) -> bool {
    let letters = letters(text);
    letters.len().abs_diff(OUR_NAME.len()) <= 1 && strsim::osa_distance(&letters, OUR_NAME) <= 1
}

fn says_keep(text: &str) -> bool {
    words(text).any(|word| words(WORDS_FOR_KEEPING).any(|it| word.eq_ignore_ascii_case(it)))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric())
}

fn letters(text: &str) -> String {
    String::from_iter(words(text)).to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_that_was_meant_for_us_is_told_from_one_that_was_not() {
        let is_stray = |key| may_be_ours(key) && looks_like_ours(key);
        for key in [
            "spark-sweeper/kep",
            "spark-sweeper/Keep",
            "spark-sweeper.io/keep",
            "spark-sweeper.example.com/hold",
            "keep.spark-sweeper.io/until",
            "spark.sweeper.io/keep",
            "spark_sweeper/keep",
            "sparksweeper/keep",
            "Spark-Sweeper/Keep",
            "spark-sweper/keep",
            "spark-sweaper/mode",
            "sprak-sweeper/keep",
            "spark-sweeper-keep",
            "spark-sweeper.mode",
            "example.com/spark-sweeper-retention",
            "sweeper/keep",
        ] {
            assert!(is_stray(key), "{key}");
        }
        for key in [
            "app.kubernetes.io/name",
            "sparkoperator.k8s.io/app-name",
            "spark.operator/spark-app-name",
            "checksum/spark-sweeper-config",
            "example.com/spark-sweeper",
            "example.com/keep",
            "zookeeper/mode",
            "spark-keeper/mode",
            "minesweeper/keep",
            "sweeper.example.com/schedule",
        ] {
            assert!(!is_stray(key), "{key}");
        }
    }
}
