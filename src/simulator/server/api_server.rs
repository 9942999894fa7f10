//! Answers the sweeper's requests from the simulated cluster, and has the ground truth judge each write.

use http::Method;
use serde_json::{Value, json};
use tokio::time::{Duration, Instant};

use super::disturbances::Disturbances;
use super::reply::Reply;
use super::request::{Request, Route};
use super::witness::{LeaseAnswer, Witness};
use super::write::{Verb, Write, meets_preconditions};
use crate::simulator::model::{Cluster, Kind, NUDGE, Object, Purpose, RETRIABLE, Revision, Uid};
use crate::simulator::script::{Fault, Interruption, Phase};
use crate::simulator::tally::Tally;
use crate::simulator::truth::KnownLimit;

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
    page_size: usize,
    pass: Pass,
}

/// What the server keeps for the length of one pass of the sweeper.
struct Pass {
    disturbances: Disturbances,
    witness: Witness,
    /// The rest of each paged list, as it was at the first page. A continue token is an index.
    remainders: Vec<Vec<Item>>,
    /// What the reply in the making shows.
    sending: Vec<Version>,
    clock: Instant,
    write_requests: usize,
    writes: Vec<Write>,
}

/// A namespace's index, an object, and its revision.
type Version = (usize, Uid, Revision);

#[derive(Clone)]
struct Item {
    version: Version,
    json: String,
}

pub enum Answer {
    Reply(Reply),
    Disconnect,
    Silence,
}

impl Pass {
    fn new(interruptions: &[Interruption], cluster: &Cluster) -> Self {
        Self {
            disturbances: Disturbances::new(interruptions),
            witness: Witness::new(cluster),
            remainders: Vec::new(),
            sending: Vec::new(),
            clock: Instant::now(),
            write_requests: 0,
            writes: Vec::new(),
        }
    }
}

impl ApiServer {
    pub fn new(cluster: Cluster, small_pages: bool) -> Self {
        Self {
            pass: Pass::new(&[], &cluster),
            cluster,
            tally: Tally::default(),
            violation: None,
            unreadable: None,
            after_listing: None,
            is_frozen: false,
            page_size: if small_pages { 3 } else { usize::MAX },
        }
    }

    pub fn begin_pass(&mut self, interruptions: &[Interruption]) {
        self.pass = Pass::new(interruptions, &self.cluster);
    }

    /// The deletes and patches that were sent in this pass, whether or not they worked.
    pub fn write_requests(&self) -> usize {
        self.pass.write_requests
    }

    pub fn writes(&self) -> &[Write] {
        &self.pass.writes
    }

    /// The phase of each interruption that this pass has met.
    pub fn interruptions_met(&self) -> &[Phase] {
        &self.pass.disturbances.happened
    }

    pub fn answer(&mut self, request: &Request) -> Answer {
        if self.violation.is_some() {
            // The story ends with the violation.
            return Answer::Reply(Reply::failure(400, "BadRequest"));
        }
        let route = request.route();
        let phase = request.phase(route);
        if let Some(changed) = self.after_listing.take_if(|_| phase != Phase::Listing) {
            self.cluster = changed;
        }
        let elapsed = self.pass.clock.elapsed().as_secs();
        self.pass.clock += Duration::from_secs(elapsed);
        self.cluster
            .set_now(self.cluster.now() + elapsed.cast_signed());
        self.tally.add("calls");

        let planned =
            self.pass
                .disturbances
                .before(request, phase, &mut self.cluster, &mut self.tally);
        let outage = self.unreadable.filter(
            |(unreadable, _)| matches!(route, Route::Collection(kind, _) if kind == *unreadable),
        );
        let fault = planned.or(outage.map(|(_, fault)| fault));
        self.tell_witness(route, phase, fault);

        self.pass.sending.clear();
        if let Some(fault) = fault {
            return self.fail(request, route, fault);
        }
        let writes_before = self.pass.writes.len();
        let reply = self.handle(request, route);
        self.pass.writes[writes_before..]
            .iter_mut()
            .for_each(|write| write.acknowledged = true);
        for &(namespace, uid, revision) in &self.pass.sending {
            self.pass.witness.note_shown(namespace, uid, revision);
        }
        Answer::Reply(reply)
    }

    fn index_of(&self, route: Route) -> Option<usize> {
        self.cluster
            .namespaces
            .iter()
            .position(|namespace| Some(namespace.name()) == route.namespace())
    }

    fn tell_witness(&mut self, route: Route, phase: Phase, fault: Option<Fault>) {
        let (index, witness) = (self.index_of(route), &mut self.pass.witness);
        match (route, index, fault) {
            (Route::Object(Kind::Lease, ..), _, Some(Fault::Forbidden)) => {
                witness.note_lease(LeaseAnswer::Forbidden)
            }
            (Route::Object(Kind::Lease, ..), _, None) if self.cluster.paused => {
                witness.note_lease(LeaseAnswer::Paused)
            }
            (Route::Object(Kind::Lease, ..), _, None) => witness.note_lease(LeaseAnswer::GoOn),
            (_, Some(index), _) if phase == Phase::Write => witness.note_write(index),
            (_, Some(index), _) => {
                let revision = self.cluster.namespaces[index].store.revision;
                witness.note_read(
                    index,
                    revision,
                    matches!(route, Route::Object(Kind::Namespace, ..)),
                );
            }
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
                Reply::page(kind, &garbled.collect::<Vec<_>>(), "")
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
            (&Method::GET, Route::Object(Kind::Lease, ..)) => {
                Reply::ok(self.cluster.lease().json())
            }
            (&Method::GET, Route::Object(kind, _, name)) => match self.find(route, kind, name) {
                Some((index, object)) => {
                    let (version, reply) = (
                        (index, object.uid, object.revision),
                        Reply::ok(request.render(object)),
                    );
                    self.pass.sending.push(version);
                    reply
                }
                None => Reply::not_found(kind, name),
            },
            (&Method::DELETE, Route::Object(kind, _, name))
            | (&Method::PATCH, Route::Object(kind @ Kind::Pod, _, name)) => {
                self.pass.write_requests += 1;
                match self.find(route, kind, name) {
                    Some((index, object)) => self.write(request, index, object.clone()),
                    None => {
                        self.tally.add("races: already gone");
                        Reply::not_found(kind, name)
                    }
                }
            }
            (&Method::POST, Route::Events) => Reply {
                code: 201,
                body: String::from_utf8_lossy(&request.body).into(),
            },
            _ => self.refuse(format!(
                "the sweeper has no business sending {} {}",
                request.method, request.path
            )),
        }
    }

    fn find(&self, route: Route, kind: Kind, name: &str) -> Option<(usize, &Object)> {
        let index = self.index_of(route)?;
        Some((
            index,
            self.cluster.namespaces[index].store.named(kind, name)?,
        ))
    }

    fn refuse(&mut self, violation: String) -> Reply {
        self.violation.get_or_insert(violation);
        Reply::failure(400, "BadRequest")
    }

    fn list(&mut self, request: &Request, kind: Kind, wanted: Option<&str>) -> Reply {
        let mut items = Vec::new();
        if let Some(token) = request.parameter("continue") {
            items.clone_from(
                &self.pass.remainders[token.parse::<usize>().expect("a token of this server")],
            );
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
            next = self.pass.remainders.len().to_string();
            self.pass.remainders.push(items.split_off(self.page_size));
        }
        self.pass
            .sending
            .extend(items.iter().map(|item| item.version));
        Reply::page(
            kind,
            &items.into_iter().map(|item| item.json).collect::<Vec<_>>(),
            &next,
        )
    }

    fn write(&mut self, request: &Request, namespace: usize, object: Object) -> Reply {
        let body: Value = serde_json::from_slice(&request.body).unwrap_or_default();
        if !meets_preconditions(&request.method, &body, &object) {
            self.tally.add("races: stopped by a precondition");
            return Reply::failure(409, "Conflict");
        }
        let store = &self.cluster.namespaces[namespace].store;
        let launcher = object
            .owners
            .iter()
            .find(|owner| owner.kind.is_launcher() && store.get(owner.uid).is_some());
        let launcher_read_ago =
            launcher.and_then(|owner| self.pass.witness.shown_ago(namespace, owner.uid));
        let write = match Verb::of(&request.method, &body, &object) {
            Ok(verb) => Write {
                verb,
                namespace,
                object,
                acknowledged: false,
                launcher_read_ago,
            },
            Err(violation) => return self.refuse(violation),
        };
        let line = format!(
            "  the sweeper sends a {:?} for {}",
            write.verb, write.object
        );
        self.cluster
            .change(namespace, |namespace| namespace.tell(line));
        let mut answer = write.object.json().to_owned();
        if !self.is_frozen {
            match self.judge(&write) {
                Ok(limits) => answer = self.carry_out(&write, &limits).unwrap_or(answer),
                Err(violation) => return self.refuse(violation),
            }
        }
        self.pass.writes.push(write);
        Reply::ok(answer)
    }

    fn judge(&self, write: &Write) -> Result<Vec<KnownLimit>, String> {
        let (namespace, observed) = (
            &self.cluster.namespaces[write.namespace],
            self.pass.witness.observed(write.namespace),
        );
        let mut limits = match write.verb {
            Verb::Delete => namespace.judge_delete(&write.object, observed)?,
            Verb::Release | Verb::Nudge => namespace.judge_release(&write.object, observed)?,
        };
        if self.cluster.paused {
            let excuse = self
                .pass
                .witness
                .excuse_for_ignoring_the_pause(write.namespace);
            limits.push(
                excuse.ok_or_else(|| format!("{} is written to during the pause", write.object))?,
            );
        }
        Ok(limits)
    }

    /// Returns the object as the write leaves it, unless it is gone.
    fn carry_out(&mut self, write: &Write, limits: &[KnownLimit]) -> Option<String> {
        let (object, tally) = (&write.object, &mut self.tally);
        self.cluster.change(write.namespace, |namespace| {
            for limit in limits {
                namespace.tell(format!("  which is the {}", limit.label()));
                tally.add(&limit.label());
                if let Purpose::Driver(run) | Purpose::Support(run) = object.purpose {
                    namespace[run].harmed = true;
                }
            }
            let mut annotate = |key, value| {
                namespace
                    .store
                    .edit(object.uid, |pod| pod.annotations.extend([(key, value)]))
            };
            match write.verb {
                Verb::Release => {
                    tally.add("releases");
                    annotate(RETRIABLE, "false".into());
                }
                Verb::Nudge => {
                    tally.add("nudges");
                    annotate(NUDGE, (object.nudges() + 1).to_string());
                }
                Verb::Delete => {
                    tally.add("deletes");
                    if !namespace.collateral(object).is_empty() {
                        tally.add("deletes that cascade");
                    }
                    namespace.store.delete(object.uid);
                }
            }
            let left = namespace
                .store
                .get(object.uid)
                .map(|object| object.json().to_owned());
            namespace.react();
            left
        })
    }
}
