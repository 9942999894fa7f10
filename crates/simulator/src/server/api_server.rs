//! Answers the sweeper's requests from the simulated cluster, or with the fault that is due.

mod auditor;
mod judged_write;
mod warnings;

use std::sync::Arc;

use http::Method;
use serde_json::json;
use tokio::time::{Duration, Instant};

use super::disturbances::Disturbances;
use super::lease::ElectionLease;
use super::reply::Reply;
use super::request::{Request, Route};
use super::session::{Item, Session};
use super::vault::Vault;
use super::watches::{WatchId, Watches};
use super::witness::LeaseAnswer;
use super::write::Write;
use crate::model::{Cluster, Kind, Object};
use crate::script::{Fault, Interruption, Phase};
use crate::tally::Tally;

pub struct ApiServer {
    pub cluster: Cluster,
    pub tally: Tally,
    /// The first thing that the sweeper did wrong.
    pub violation: Option<String>,
    /// Every list of this kind fails in this way.
    pub unreadable: Option<(Kind, Fault)>,
    /// What the cluster turns into as soon as the listing is over.
    pub after_listing: Option<Cluster>,
    /// Writes are recorded and acknowledged, but neither judged nor carried out.
    pub is_frozen: bool,
    /// No time passes in the cluster while the sweeper works.
    pub stops_the_clock: bool,
    pub watches: Watches,
    /// Only where a daemon holds an election.
    pub lease: Option<ElectionLease>,
    /// When a fault last hit a call, or the cluster last moved just before one.
    pub last_disturbed: Option<i64>,
    /// Each write that was attempted, whether or not it worked: its time, its kind, and its target if that existed.
    pub write_attempts: Vec<(i64, Kind, Option<Arc<Object>>)>,
    /// Only where the sweeper has an archive.
    pub vault: Option<Vault>,
    /// The cluster as a single sweep with an archive found it.
    pub listed: Option<Cluster>,
    page_size: usize,
    session: Session,
}

pub enum Answer {
    Reply(Reply),
    Watch(WatchId),
    Disconnect,
    Silence,
}

impl ApiServer {
    pub fn new(mut cluster: Cluster, small_pages: bool) -> Self {
        Self {
            session: Session::new(&[], &cluster),
            watches: Watches::new(small_pages, &mut cluster),
            lease: None,
            last_disturbed: None,
            write_attempts: Vec::new(),
            vault: None,
            listed: None,
            cluster,
            tally: Tally::default(),
            violation: None,
            unreadable: None,
            after_listing: None,
            is_frozen: false,
            stops_the_clock: false,
            page_size: if small_pages { 3 } else { usize::MAX },
        }
    }

    pub fn begin_watches(&mut self) {
        self.watches = Watches::new(self.page_size < usize::MAX, &mut self.cluster);
    }

    pub fn begin_session(&mut self, interruptions: &[Interruption]) {
        self.session = Session::new(interruptions, &self.cluster);
    }

    /// Replaces the planned interruptions. The lasting faults of the earlier ones end.
    pub fn plan(&mut self, interruptions: &[Interruption]) {
        self.session.disturbances = Disturbances::new(interruptions);
    }

    /// Moves the cluster's clock on by the whole seconds that have passed on tokio's.
    pub fn keep_time(&mut self) {
        let elapsed = self.session.clock.elapsed().as_secs();
        self.session.clock += Duration::from_secs(elapsed);
        if !self.stops_the_clock {
            self.cluster
                .set_now(self.cluster.now() + elapsed.cast_signed());
        }
    }

    /// For a check that looks only at the writes, since a write that breaks a rule is refused and not recorded.
    pub fn check_for_a_violation(&self) -> Result<(), String> {
        let tell = |it| Err(format!("{it}\n\n{}", self.cluster.story()));
        self.violation.as_ref().map_or(Ok(()), tell)
    }

    /// The deletes and patches that were sent in this session, whether or not they worked.
    pub fn write_requests(&self) -> usize {
        self.session.write_requests
    }

    pub fn writes(&self) -> &[Write] {
        &self.session.writes
    }

    /// The phase of each interruption that this session has met.
    pub fn interruptions_met(&self) -> &[Phase] {
        &self.session.disturbances.happened
    }

    pub fn answer(&mut self, request: &Request) -> Answer {
        if self.violation.is_some() {
            // The story ends with the violation.
            return Answer::Reply(Reply::failure(400, "BadRequest"));
        }
        self.keep_time();
        self.tally.add("calls");
        let answer = self.disturb_and_handle(request);
        self.watches.take_changes(&mut self.cluster);
        answer
    }

    /// How long the reply takes to arrive. Listings and the election are never slowed, so that the sweeper still gets
    /// as far as its writes.
    pub fn reply_time(&mut self, request: &Request) -> Duration {
        let time = self.session.disturbances.reply_time;
        if time.is_zero()
            || self.is_of_the_election(request)
            || request.phase(request.route()) == Phase::Listing
        {
            return Duration::ZERO;
        }
        self.tally.add("slow replies");
        self.last_disturbed = Some(self.cluster.now() + time.as_secs().cast_signed());
        time
    }

    fn is_of_the_election(&self, request: &Request) -> bool {
        self.lease.is_some() && request.caller.is_none()
    }

    fn disturb_and_handle(&mut self, request: &Request) -> Answer {
        let route = request.route();
        let phase = request.phase(route);
        if let Some(changed) = self.after_listing.take_if(|_| phase != Phase::Listing) {
            self.cluster = changed;
        }
        self.session.turn_to(request.caller, &self.cluster);
        let before = self.cluster.now();
        if matches!(route, Route::Groups) && phase == Phase::Listing {
            let lasted = request
                .caller
                .map(|it| self.session.seconds_since(it.since));
            let listing = &mut self.session.last_listing;
            listing.take_if(|(caller, _)| *caller != request.caller);
            // A sweep's budget counts from its start, and it reads the Lease before it lists.
            listing.get_or_insert((request.caller, before - lasted.unwrap_or_default()));
        }
        let fault = self.disturb(request, route, phase);
        let skipped = self.cluster.now() - before;
        (self.session.skips).extend((skipped > 0).then(|| (Instant::now(), skipped)));
        self.watches.take_changes(&mut self.cluster);
        self.session.a_list_has_failed |= phase == Phase::Listing && fault.is_some();
        self.session.secrets_were_forbidden |= matches!(
            (route, fault),
            (Route::Collection(Kind::Secret, _), Some(Fault::Forbidden))
        );
        self.tell_witness(route, phase, fault);
        if let Err(violation) = self.check_write_request(request, route, phase) {
            return Answer::Reply(self.refuse(violation));
        }

        self.session.sending.clear();
        match (fault, route, request.parameter("watch")) {
            (Some(fault), ..) => return self.fail(request, route, fault),
            (None, Route::Collection(kind, None), Some(_)) => {
                return Answer::Watch(self.watches.open(kind, request, &mut self.tally));
            }
            _ => {}
        }
        let writes_before = self.session.writes.len();
        let reply = self.handle(request, route);
        self.session.writes[writes_before..]
            .iter_mut()
            .for_each(|write| write.acknowledged = true);
        for (namespace, uid, revision) in std::mem::take(&mut self.session.sending) {
            self.session.witness().note_shown(namespace, uid, revision);
        }
        if matches!(route, Route::Collection(Kind::Pod, None)) {
            self.watches.staleness.note_heard();
            self.tally.add("lists of all pods");
        }
        Answer::Reply(reply)
    }

    fn disturb(&mut self, request: &Request, route: Route, phase: Phase) -> Option<Fault> {
        let is_of_the_election = self.is_of_the_election(request);
        let disturbances = &mut self.session.disturbances;
        let met_before = disturbances.happened.len();
        // The election's many calls would use up the interruptions that are meant for the passes.
        let planned = match is_of_the_election {
            true => disturbances.lasting_fault(request),
            false => disturbances.before(request, phase, &mut self.cluster, &mut self.tally),
        };
        if planned.is_some() || disturbances.happened.len() > met_before {
            self.last_disturbed = Some(self.cluster.now());
        }
        self.watches.was_forbidden |=
            planned == Some(Fault::Forbidden) && request.parameter("watch").is_some();
        let outage = self.unreadable.filter(
            |(unreadable, _)| matches!(route, Route::Collection(kind, _) if kind == *unreadable),
        );
        planned.or(outage.map(|(_, fault)| fault))
    }

    fn index_of(&self, route: Route) -> Option<usize> {
        self.cluster
            .namespaces
            .iter()
            .position(|namespace| Some(namespace.name()) == route.namespace())
    }

    fn tell_witness(&mut self, route: Route, phase: Phase, fault: Option<Fault>) {
        let (index, witness) = (self.index_of(route), self.session.witness());
        if matches!(route, Route::Object(Kind::Lease, ..))
            && fault.is_none_or(|it| it == Fault::Forbidden)
        {
            witness.note_pause_asked(self.cluster.revision());
        }
        match (route, index, fault) {
            (Route::Object(Kind::Lease, ..), _, Some(Fault::Forbidden)) if self.lease.is_none() => {
                witness.note_lease(LeaseAnswer::Forbidden)
            }
            (Route::Object(Kind::Lease, ..), _, None) if self.cluster.paused => {
                witness.note_lease(LeaseAnswer::Paused)
            }
            (Route::Object(Kind::Lease, ..), _, None) => witness.note_lease(LeaseAnswer::GoOn),
            (_, Some(index), _) if phase == Phase::Write => witness.note_write(index),
            (Route::Object(Kind::Namespace, ..), Some(index), _) => witness.note_look(index),
            _ => {}
        }
    }

    fn fail(&mut self, request: &Request, route: Route, fault: Fault) -> Answer {
        Answer::Reply(match (fault, route) {
            (Fault::Disconnected, _) => return Answer::Disconnect,
            (Fault::Stalled, _) => return Answer::Silence,
            (Fault::Throttled, _) => Reply {
                code: 429,
                body: "Too many requests".into(),
            },
            (Fault::Forbidden, _) => Reply::failure(403, "Forbidden"),
            (Fault::ProxyNotFound, _) => Reply {
                code: 404,
                body: "404 page not found".into(),
            },
            (Fault::Expired, Route::Collection(..)) => Reply::failure(410, "Expired"),
            (Fault::GarbledItem, Route::Collection(kind, _)) => {
                self.watches.has_garbled_item = true;
                let garbled = self
                    .cluster
                    .namespaces
                    .iter()
                    .map(|namespace| namespace.name());
                let garbled = garbled
                    .filter(|&name| route.namespace().is_none_or(|wanted| wanted == name))
                    .map(|name| {
                        json!({"metadata": {"name": "garbled", "namespace": name, "labels": 7}})
                            .to_string()
                    });
                Reply::page(
                    kind,
                    &garbled.collect::<Vec<_>>(),
                    "",
                    self.cluster.revision(),
                )
            }
            (Fault::CutReply, _) => {
                let mut reply = self.handle(request, route);
                reply.body.truncate(reply.body.len() / 2);
                reply
            }
            (Fault::LostReply, _) => {
                self.handle(request, route);
                Reply::failure(504, "Timeout")
            }
            (Fault::ServerError | Fault::Expired | Fault::GarbledItem, _) => {
                Reply::failure(500, "InternalError")
            }
        })
    }

    fn handle(&mut self, request: &Request, route: Route) -> Reply {
        match (&request.method, route) {
            (&Method::GET, Route::Groups) => Reply::groups(),
            (&Method::GET, Route::Resources(version)) => Reply::resources(version),
            (&Method::GET, Route::Collection(kind, namespace)) => {
                self.list(request, kind, namespace)
            }
            (&Method::GET, Route::Object(Kind::Lease, ..)) => match &self.lease {
                Some(lease) => lease.read(self.cluster.paused),
                None => Reply::ok(self.cluster.lease().json()),
            },
            (&Method::PUT, Route::Object(Kind::Lease, ..)) if let Some(lease) = &mut self.lease => {
                let written = lease.write(&request.body, self.cluster.paused);
                written.unwrap_or_else(|violation| self.refuse(violation))
            }
            (&Method::GET, Route::Object(kind, _, name)) => match self.find(route, kind, name) {
                Some((index, object)) => {
                    let (version, reply) = (
                        (index, object.uid, object.revision),
                        Reply::ok(request.render(object)),
                    );
                    self.session.sending.push(version);
                    reply
                }
                None => Reply::not_found(kind, name),
            },
            (&Method::DELETE, Route::Object(kind, _, name))
            | (&Method::PATCH, Route::Object(kind @ Kind::Pod, _, name)) => {
                self.session.write_requests += 1;
                match self.find(route, kind, name) {
                    Some((index, object)) => self.write(request, index, object.clone()),
                    None => {
                        self.tally.add("races: already gone");
                        Reply::not_found(kind, name)
                    }
                }
            }
            // Only the archive asks for logs. There is no kubelet here, so every pod has the same one.
            (&Method::GET, Route::Log) if self.vault.is_some() => Reply::ok("a log\n"),
            (&Method::POST, Route::WhoAmI) => Reply::failure(404, "NotFound"),
            (&Method::POST, Route::Events) => self.take_event(request),
            _ => self.refuse(format!(
                "the sweeper has no business sending {} {}",
                request.method, request.path
            )),
        }
    }

    fn find(&self, route: Route, kind: Kind, name: &str) -> Option<(usize, &Arc<Object>)> {
        let index = self.index_of(route)?;
        let store = &self.cluster.namespaces[index].store;
        Some((index, store.shared(store.named(kind, name)?.uid)?))
    }

    fn refuse(&mut self, violation: String) -> Reply {
        self.violation.get_or_insert(violation);
        Reply::failure(400, "BadRequest")
    }

    fn list(&mut self, request: &Request, kind: Kind, wanted: Option<&str>) -> Reply {
        let (mut items, mut revision) = (Vec::new(), self.cluster.revision());
        if let Some(token) = request.parameter("continue") {
            let token: usize = token.parse().expect("a token of this server");
            (items, revision) = self.session.remainders[token].clone();
        } else {
            let namespaces = self.cluster.namespaces.iter().enumerate();
            for (index, namespace) in
                namespaces.filter(|(_, it)| wanted.is_none_or(|wanted| wanted == it.name()))
            {
                let objects = namespace
                    .store
                    .all()
                    .filter(|object| object.kind == kind && request.selects(object));
                items.extend(objects.map(|object| Item {
                    version: (index, object.uid, object.revision),
                    json: request.render(object),
                }));
            }
        }
        let mut next = String::new();
        if items.len() > self.page_size {
            next = self.session.remainders.len().to_string();
            self.session
                .remainders
                .push((items.split_off(self.page_size), revision));
        }
        self.session
            .sending
            .extend(items.iter().map(|item| item.version));
        Reply::page(
            kind,
            &items.into_iter().map(|item| item.json).collect::<Vec<_>>(),
            &next,
            revision,
        )
    }
}
