//! Checks that the namespaces of `-n` exist. An empty report for a mistyped name would look like an all-clear.

use k8s_openapi::api::core::v1::Namespace;
use kube::api::{ListParams, ObjectList, PartialObjectMeta};
use sweeper_cluster::{Api, Call, Collection, Failure};
use sweeper_core::config::nearest;
use sweeper_core::model::Text;
use sweeper_report::Notice;

use super::Error;

/// The names of all namespaces. `None` if one short attempt to list them fails.
pub async fn all_names(api: &Api) -> Option<Vec<String>> {
    let all = Call::list(&Collection::of::<Namespace>(None), &ListParams::default());
    let all = api
        .json::<ObjectList<PartialObjectMeta>>(&all.metadata_only().briefly())
        .await;
    Some(
        all.ok()?
            .into_iter()
            .filter_map(|it| it.metadata.name)
            .collect(),
    )
}

/// Looks up each named namespace in which the listing found nothing. Fails if one does not exist, and returns a notice
/// for each that could not be looked up.
pub async fn confirm(
    api: &Api,
    named: &[Text],
    was_seen: impl Fn(&Text) -> bool,
) -> Result<Vec<Notice>, Error> {
    let mut doubts = Vec::new();
    for name in named.iter().filter(|name| !was_seen(name)) {
        let call = Call::get(&Collection::of::<Namespace>(None), name).metadata_only();
        match api.json::<serde::de::IgnoredAny>(&call.briefly()).await {
            Ok(_) => {}
            Err(Failure::NotFound { .. }) => {
                let all = all_names(api).await.unwrap_or_default();
                return Err(no_such(
                    "there is no namespace",
                    name,
                    all.iter().map(String::as_str),
                ));
            }
            Err(_) => doubts.push(Notice::from([
                &*format!("Nothing was seen in {name}, and whether it exists could not be read."),
                "Check its spelling.",
            ])),
        }
    }
    Ok(doubts)
}

pub fn confirm_in_dump(named: &[Text], was_seen: impl Fn(&Text) -> bool) -> Result<(), Error> {
    let missing = named.iter().find(|name| !was_seen(name));
    missing.map_or(Ok(()), |name| {
        Err(no_such(
            "the dump has nothing of the namespace",
            name,
            [].into_iter(),
        ))
    })
}

fn no_such<'a>(problem: &str, name: &str, others: impl Iterator<Item = &'a str>) -> Error {
    // `nearest` misses two swapped letters in a short name, so a name with the same letters is suggested first.
    let letters = |name: &str| itertools::sorted(name.bytes()).collect::<Vec<_>>();
    let (swapped, others): (Vec<_>, Vec<_>) = others.partition(|it| letters(it) == letters(name));
    let near = swapped
        .into_iter()
        .chain(nearest(name, others.into_iter()))
        .next();
    let hint = near.map(|it| format!(". Did you mean {it}?"));
    Error::refused(format!("{problem} {name}{}", hint.unwrap_or_default()))
}
