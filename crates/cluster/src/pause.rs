//! The emergency stop on a Lease. Whoever sets it is in a hurry, so a near miss of its key counts too.

use k8s_openapi::api::coordination::v1::Lease;
use strsim::damerau_levenshtein;
use sweeper_core::{mask::mask, text::shell_word};

use super::NamespacedName;

pub(super) const PAUSE_ANNOTATION: &str = "spark-sweeper/paused";
/// How many letters of a word may be wrong, missing or swapped.
const SLIPS: usize = 2;

pub struct Pause {
    pub reason: String,
    /// The annotation keys, and below the label keys, that count as a pause.
    pub(super) annotations: Vec<String>,
    pub(super) labels: Vec<String>,
}

impl Pause {
    pub fn on(lease: &Lease) -> Option<Self> {
        let [annotations, labels] =
            [&lease.metadata.annotations, &lease.metadata.labels].map(|marks| {
                Vec::from_iter(marks.iter().flatten().filter(|(key, _)| means_pause(key)))
            });
        let exact = annotations.iter().find(|(key, _)| *key == PAUSE_ANNOTATION);
        let reason = match (exact, annotations.first(), labels.first()) {
            (Some((_, value)), ..) => value.to_string(),
            (_, Some((key, value)), _) => format!("{value} (by the annotation {key})"),
            (.., Some((key, value))) => format!("{value} (by the label {key})"),
            _ => return None,
        };
        let [annotations, labels] = [annotations, labels]
            .map(|marks| marks.iter().map(|(key, _)| key.to_string()).collect());
        Some(Self {
            reason: mask(&reason).into_owned(),
            annotations,
            labels,
        })
    }

    /// The shell command that removes each of those keys.
    pub fn how_to_lift(&self, lease: &NamespacedName) -> String {
        let NamespacedName { namespace, name } = lease;
        let marks = [("annotate", &self.annotations), ("label", &self.labels)];
        let mut commands = Vec::new();
        for (verb, keys) in marks.into_iter().filter(|(_, keys)| !keys.is_empty()) {
            let keys = Vec::from_iter(keys.iter().map(|key| shell_word(&format!("{key}-"))));
            let keys = keys.join(" ");
            commands.push(format!("kubectl {verb} lease {name} -n {namespace} {keys}"));
        }
        commands.join(" && ")
    }
}

/// Whether a key is the pause annotation or a likely misspelling of it. A key under another tool's prefix never is.
fn means_pause(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    let (prefix, name) = key.split_once('/').unwrap_or(("spark-sweeper", &key));
    // A bare key such as `phase` or `used-by` is two slips from a pause, and may well be somebody's label.
    let slips = if key.contains('/') || key.contains("sweep") {
        SLIPS
    } else {
        1
    };
    let is_near = |word: &str, to| damerau_levenshtein(word, to) <= slips;
    let is_ours =
        prefix.contains("sweep") || prefix.split('.').any(|it| is_near(it, "spark-sweeper"));
    let has_a_stem = ["paus", "stop", "suspend"]
        .iter()
        .any(|it| name.contains(it));
    let mut words = name.split(|letter: char| !letter.is_ascii_alphabetic());
    is_ours && (has_a_stem || words.any(|it| is_near(it, "pause") || is_near(it, "paused")))
}

#[cfg(test)]
mod tests {
    use super::means_pause;

    #[test]
    fn a_near_miss_pauses_and_no_other_key_does() {
        for key in [
            "spark-sweeper/paused",
            "spark-sweeper/pause",
            "spark-sweeper/Paused",
            "spark-sweeper/puased",
            "spark-sweeper/stop",
            "spark-sweeper.io/paused",
            "spark-sweper/paused",
            "sparksweeper/paused",
            "spark-sweeper-paused",
            "paused",
            "puased",
        ] {
            assert!(means_pause(key), "{key}");
        }
        for key in [
            "spark-sweeper/brakes",
            "spark-sweeper/breaker-open",
            "spark-sweeper/archive-id",
            "spark-sweeper/status",
            "app.kubernetes.io/name",
            "example.com/paused",
            "phase",
            "used-by",
            "kubectl.kubernetes.io/last-applied-configuration",
        ] {
            assert!(!means_pause(key), "{key}");
        }
    }
}
