//! One shared copy of each value that many objects repeat.

use std::{collections::HashSet, hash::Hash};

use crate::model::{
    Arc, Label, Labels, Owner, Quantity, RareFields, RarePodFields, Resources, SharedList, Text,
    Trouble, Use, share,
};

#[derive(Default)]
pub struct Interner {
    texts: HashSet<Text>,
    resources: HashSet<Arc<Resources>>,
    rare: HashSet<Arc<RareFields>>,
    rare_of_pods: HashSet<Arc<RarePodFields>>,
    troubles: HashSet<Arc<Trouble>>,
    pairs: HashSet<Label>,
    labels: Slices<Label>,
    pub text_lists: Slices<Text>,
    pub owners: Slices<Owner>,
    pub uses: Slices<Use>,
}

impl Interner {
    /// The number of values that it remembers, roughly.
    pub fn size(&self) -> usize {
        self.texts.len()
            + self.rare.len()
            + self.troubles.len()
            + self.resources.len()
            + self.owners.0.len()
            + self.labels.0.len()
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
        let pairs = pairs.map(|(key, value)| {
            let pair = (self.text(key), self.text(value));
            share(&mut self.pairs, pair)
        });
        let pairs = pairs.collect();
        Labels(self.labels.share(pairs))
    }

    /// Amounts only feed reports, so one that cannot be read is left out, and blocks nothing.
    pub fn amounts<'a>(&mut self, pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Resources {
        let mut amounts = Resources::default();
        for (name, amount) in pairs {
            match amount.parse::<Quantity>() {
                Ok(amount) => amounts.add_one(&self.text(name), amount),
                Err(_) => tracing::warn!(
                    resource = name,
                    amount,
                    "a quantity is unreadable, and is not counted"
                ),
            }
        }
        amounts
    }

    pub fn resources(&mut self, resources: Resources) -> Arc<Resources> {
        share(&mut self.resources, resources)
    }

    pub fn trouble(&mut self, trouble: Trouble) -> Arc<Trouble> {
        share(&mut self.troubles, trouble)
    }

    pub fn rare_of_pod(&mut self, fields: RarePodFields) -> Option<Arc<RarePodFields>> {
        (fields != RarePodFields::default()).then(|| share(&mut self.rare_of_pods, fields))
    }

    pub fn rare(&mut self, fields: RareFields) -> Option<Arc<RareFields>> {
        (fields != RareFields::default()).then(|| share(&mut self.rare, fields))
    }
}

pub struct Slices<T>(HashSet<SharedList<T>>);

impl<T> Default for Slices<T> {
    fn default() -> Self {
        Self(HashSet::new())
    }
}

impl<T: Hash + Eq> Slices<T> {
    pub fn share(&mut self, items: Vec<T>) -> SharedList<T> {
        self.0.get(&*items).cloned().unwrap_or_else(|| {
            let shared: SharedList<T> = items.into();
            self.0.insert(shared.clone());
            shared
        })
    }
}
