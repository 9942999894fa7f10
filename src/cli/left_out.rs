//! Names the namespaces that go by no installation: those that none covers, and those that several do.

use std::{collections::BTreeMap, rc::Rc};

use k8s_openapi::api::core::v1::Namespace;
use kube::{
    api::ListParams,
    core::{ObjectList, PartialObjectMeta},
};
use sweeper_cluster::{Api, Call, Collection};
use sweeper_core::{model::Text, text::some_of};

use super::installed::Daemon;

const NAMED: usize = 10;

/// `named` are those of `-n`.
pub async fn left_out(api: &Api, daemons: &[Rc<Daemon>], named: &[Text]) -> Vec<String> {
    let names = match (daemons, named) {
        ([only], _) if only.namespaces().is_none_or(|it| it.is_all()) => return Vec::new(),
        (_, []) => all_namespaces(api).await,
        _ => Some(named.iter().map(Text::to_string).collect()),
    };
    let Some(names) = names else {
        return vec![
            "A namespace that no installation covers, or that two do, is neither judged nor swept."
                .to_owned(),
        ];
    };
    let mut by_daemons = BTreeMap::<_, Vec<_>>::new();
    for name in names {
        let covering = daemons
            .iter()
            .filter(|it| it.namespaces().is_some_and(|it| it.has(&name)));
        let covering = Vec::from_iter(covering.map(|it| it.name().to_string()));
        if covering.len() > 1 || !daemons.iter().any(|it| it.may_cover(&name)) {
            by_daemons.entry(covering).or_default().push(name);
        }
    }
    let sentences = by_daemons.into_iter().map(|(covering, names)| {
        let names = some_of(names, NAMED);
        match &covering[..] {
            [] => format!("No installation covers {names}, so nothing there is judged or swept without a --config."),
            several => format!(
                "Several installations cover {names} ({}), so nothing there is judged or swept. Give each its own namespaces, or choose one with --config configmap:NAMESPACE/NAME.",
                several.join(" and ")
            ),
        }
    });
    sentences.collect()
}

async fn all_namespaces(api: &Api) -> Option<Vec<String>> {
    let call = Call::list(&Collection::of::<Namespace>(None), &ListParams::default());
    let list: ObjectList<PartialObjectMeta<Namespace>> =
        api.json(&call.metadata_only().briefly()).await.ok()?;
    Some(
        list.items
            .into_iter()
            .filter_map(|it| it.metadata.name)
            .collect(),
    )
}
