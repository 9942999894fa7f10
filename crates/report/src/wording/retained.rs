//! What finished pods and their claims hold of a ResourceQuota, when that comes free, and what would free it sooner.

use std::time::Duration;

use itertools::{Itertools, chain};
use sweeper_core::config::{FinishedExecutors, Keep, Policy, Span};
use sweeper_core::decide::{App, Finding};
use sweeper_core::model::{Class, Mode, QueueId, Resources};
use sweeper_core::schedulers::quota;

use super::fate::when;
use crate::report::{Report, is_a_kept_dead_executor};
use crate::words::{self, around, framed};

/// A setting is tested on at most this many objects before it is advised, since a namespace can retain tens of thousands.
const TRIED: usize = 50;

#[derive(Default)]
pub struct Retained {
    /// What comes free by itself.
    pub going: Resources,
    pub sentences: Vec<String>,
}

type Member<'a> = (&'a App, &'a Finding);

fn charged(id: &QueueId, members: &[Member]) -> Resources {
    let charges = members.iter().flat_map(|(app, it)| app.holdings_of(it));
    let charges = charges.filter(|it| it.queue_id() == *id);
    charges.fold(Resources::default(), |sum, it| sum.plus(&it.resources))
}

impl Report {
    pub(crate) fn retained_in(&self, id: &QueueId) -> Retained {
        let namespace = id
            .name
            .split_once('/')
            .filter(|_| id.scheduler == quota::NAME);
        let apps = (namespace.iter()).flat_map(|(namespace, _)| self.plan.apps_in(namespace));
        let members = apps.flat_map(|app| app.findings.iter().map(move |it| (app, it)));
        let members = members.filter(|&(app, it)| {
            (it.object.is_finished_pod() || it.object.is(Class::Claim))
                && !it.leftover
                && !charged(id, &[(app, it)]).is_empty()
        });
        let has_ended = |(_, it): &Member| it.driver.as_ref().is_none_or(|it| it.is_finished_pod());
        let (mut ended, of_live_apps): (Vec<_>, Vec<_>) = members.partition(has_ended);
        let line = ended.iter().find_map(|(_, it)| self.kinds_that_clear(it));
        ended.retain(|(app, it)| it.goes.is_some() && app.mode != Mode::Off);
        let sentences = [
            self.when_it_comes_free(id, &ended),
            around("To free the claims without waiting, set `", line, "`."),
            self.about_dead_executors(id, of_live_apps),
        ];
        Retained {
            going: charged(id, &ended),
            sentences: sentences.into_iter().filter(|it| !it.is_empty()).collect(),
        }
    }

    fn when_it_comes_free(&self, id: &QueueId, ended: &[Member]) -> String {
        let times = ended.iter().filter_map(|(_, it)| it.goes);
        let in_words = |at| when(at, self.plan.now());
        let span = match times
            .minmax()
            .into_option()
            .map(|(a, b)| [a, b].map(in_words))
        {
            None => return String::new(),
            Some([first, last]) if first == last => format!("that {first}"),
            Some([first, last]) => format!("the first {first}, and the last {last}"),
        };
        let keys = [true, false].map(|succeeded| self.shorter_retention(ended, succeeded));
        format!(
            "Finished pods and their claims hold {}. Retention frees {span}.{}",
            words::resources(&charged(id, ended)),
            framed(
                " To free it sooner, shorten ",
                &words::join(keys, " and "),
                "."
            )
        )
    }

    /// The retention keys of the configuration for apps with this outcome. A key is named only if
    /// shortening it would have one of these objects go sooner.
    fn shorter_retention(&self, ended: &[Member], succeeded: bool) -> String {
        let outcome_of =
            |it: &Finding| Some(it.driver.as_ref().unwrap_or(&it.object).pod()?.succeeded());
        let alike = ended
            .iter()
            .filter(|(_, it)| outcome_of(it) == Some(succeeded));
        let place = |(app, _): &&Member| {
            let overrides = &self.policy_in(&app.namespace).config.overrides;
            (app.override_index).filter(|at| overrides[*at].retention.of(succeeded).is_some())
        };
        let by_place = alike.into_group_map_by(place).into_iter();
        let keys = by_place.sorted_by_key(|(at, _)| *at).map(|(at, members)| {
            let shorten = |policy: &mut Policy| {
                let retention = match at {
                    Some(at) => &mut policy.config.overrides[at].retention,
                    None => &mut policy.config.retention,
                };
                let none = Some(Keep::For(Duration::ZERO));
                (retention.0.succeeded, retention.0.failed) = (none, none);
            };
            let tried = members.iter().take(TRIED).map(|(_, it)| *it).collect();
            let outcome = if succeeded { "succeeded" } else { "failed" };
            let key = format!("`{}retention.{outcome}`", around("overrides[", at, "]."));
            words::only_if(!self.hastened_by(shorten, tried).is_empty(), key)
        });
        words::join(keys, " and ")
    }

    fn about_dead_executors(&self, id: &QueueId, mut dead: Vec<Member>) -> String {
        dead.retain(|(_, it)| it.object.is_finished_pod());
        let rule = FinishedExecutors {
            after: Span(Duration::from_hours(1)),
            keep_last: 0,
        };
        let is_unset = |it: &&Finding| is_a_kept_dead_executor(it);
        let tried = dead.iter().map(|(_, it)| *it).filter(is_unset).take(TRIED);
        let set_it = |policy: &mut Policy| policy.config.finished_executors = Some(rule);
        let helps = !self.hastened_by(set_it, tried.collect()).is_empty();
        let advice =
            helps.then_some(" To free that, set `finishedExecutors: {after: 1h, keepLast: 0}`.");
        let ending: String = chain(["."], advice).collect();
        let held = words::resources(&charged(id, &dead));
        framed("Dead executors of live apps hold ", &held, &ending)
    }
}
