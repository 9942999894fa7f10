//! One shared copy of each value that many objects repeat.

use foldhash::HashSet;

use crate::model::{Arc, Label, Labels, Owner, RareFields, RarePodFields, Resources};
use crate::model::{Claim, Needs, SharedList, Text, Use, share, share_list};

#[derive(Default)]
pub struct Interner {
    texts: HashSet<Text>,
    resources: HashSet<Arc<Resources>>,
    pairs: HashSet<Label>,
    labels: HashSet<SharedList<Label>>,
    pub(super) rare: HashSet<Arc<RareFields>>,
    pub(super) rare_of_pods: HashSet<Arc<RarePodFields>>,
    pub(crate) needs: HashSet<Arc<Needs>>,
    pub(super) claims: HashSet<Arc<Claim>>,
    pub(super) app_ids: HashSet<SharedList<Text>>,
    pub(super) owners: HashSet<SharedList<Owner>>,
    pub(super) uses: HashSet<SharedList<Use>>,
}

impl Interner {
    /// The number of values that it remembers, roughly.
    pub fn size(&self) -> usize {
        let rare = self.rare.len() + self.rare_of_pods.len() + self.needs.len() + self.claims.len();
        self.texts.len() + rare + self.resources.len() + self.owners.len() + self.labels.len()
    }

    pub fn text(&mut self, text: &str) -> Text {
        self.texts.get(text).cloned().unwrap_or_else(|| {
            let shared = Text::from(text);
            self.texts.insert(shared.clone());
            shared
        })
    }

    /// For a name, which most often nothing else repeats: shares it if it is known, and does not remember it.
    pub fn name(&self, text: &str) -> Text {
        self.texts.get(text).cloned().unwrap_or_else(|| text.into())
    }

    pub fn labels<'a>(&mut self, pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Labels {
        let pairs = Vec::from_iter(pairs.map(|(key, value)| {
            let pair = (self.text(key), self.text(value));
            share(&mut self.pairs, pair)
        }));
        Labels(share_list(&mut self.labels, pairs))
    }

    /// Amounts only feed reports, so one that cannot be read is left out, and blocks nothing.
    pub fn amounts<'a>(&mut self, pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Resources {
        const UNREADABLE: &str = "a quantity is unreadable, and is not counted";
        let mut amounts = Resources::default();
        for (resource, amount) in pairs {
            match amount.parse() {
                Ok(amount) => amounts.add_one(&self.text(resource), amount),
                Err(_) => tracing::warn!(resource, amount, "{UNREADABLE}"),
            }
        }
        amounts
    }

    pub fn resources(&mut self, resources: Resources) -> Arc<Resources> {
        share(&mut self.resources, resources)
    }
}
