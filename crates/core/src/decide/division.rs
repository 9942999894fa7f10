//! Divides a namespace into its circles once. That takes far less memory than keeping them current, as `circles` does.

use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use super::{circles::Members, disjoint_sets::DisjointSets, links::links_of};
use crate::model::{Namespace, Object};

pub fn circles_of(whole: &Namespace) -> impl Iterator<Item = Members> {
    // The departures are numbered after the objects.
    let departures = whole.departures.as_deref().unwrap_or_default();
    let departed = departures.iter().map(|it| &*it.pod);
    let records = whole.objects.iter().map(|it| &**it).chain(departed);
    let mut sets = linked_sets(records.clone());
    let by_circle = (0..records.count() as u32).map(|at| (sets.root(at), at));
    let mut by_circle = by_circle.sorted_unstable().peekable();
    std::iter::from_fn(move || {
        let (circle, mut members) = (by_circle.peek()?.0, Members::none_in(&whole.name));
        for (_, at) in by_circle.peeking_take_while(|it| it.0 == circle) {
            match (at as usize).checked_sub(whole.objects.len()) {
                Some(at) => members.departures.push(departures[at].clone()),
                None => members.objects.push(whole.objects[at as usize].clone()),
            }
        }
        Some(members)
    })
}

/// The links are worked out three times over, since a large namespace has a million of them, and most lead nowhere.
fn linked_sets<'a>(records: impl Iterator<Item = &'a Object> + Clone) -> DisjointSets {
    let links_at = |(at, record)| links_of(record).into_iter().map(move |link| (link, at));
    let links = || (0u32..).zip(records.clone()).flat_map(links_at);
    let seekers = || links().filter(|(link, _)| link.is_sought());
    let mut in_demand = HashSet::default();
    seekers().for_each(|(link, _)| _ = in_demand.insert(link.counterpart()));

    let (mut sets, mut first_with) = (
        DisjointSets::new(records.clone().count()),
        HashMap::default(),
    );
    for (link, at) in links().filter(|(link, _)| link.is_shared() || in_demand.contains(link)) {
        sets.join(at, *first_with.entry(link).or_insert(at));
    }
    for (link, at) in seekers() {
        if let Some(&offering) = first_with.get(&link.counterpart()) {
            sets.join(at, offering);
        }
    }
    sets
}
