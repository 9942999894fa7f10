//! An API server in memory. Before each call it lets the world move, and it has the ground truth judge each write.

use http::Method;
use serde_json::{Value, json};
use tokio::time::{Duration, Instant};

use super::api::{Call, Reply, Route, path_of};
use super::history::{Event, Fault, Interruption, Phase};
use super::schedulers::RETRIABLE;
use super::store::{Kind, NAMESPACE, Object, Part, Revision, Uid};
use super::tally::Tally;
use super::truth::{Exposure, Limit};
use super::world::World;

pub struct Server {
    pub world: World,
    pub tally: Tally,
    /// The first thing that the sweeper did wrong.
    pub violation: Option<String>,
    /// Every read of this kind fails in this way.
    pub unreadable: Option<(Kind, Fault)>,
    page_size: usize,
    pass: Pass,
}

/// What the server keeps for the length of one pass of the sweeper.
struct Pass {
    interruptions: Vec<Interruption>,
    calls_by_phase: [u8; 3],
    previous_phase: Phase,
    lasting_faults: Vec<(Method, String, Fault)>,
    /// The rest of each paged list, as it was at the first page. A continue token is an index.
    remainders: Vec<Vec<Item>>,
    exposure: Exposure,
    /// What the reply in the making shows.
    sending: Vec<(Uid, Revision)>,
    clock: Instant,
    writes: usize,
}

#[derive(Clone)]
struct Item {
    uid: Uid,
    revision: Revision,
    json: String,
}

pub enum Answer {
    Reply(Reply),
    Disconnect,
    Silence,
}

impl Pass {
    fn new(interruptions: Vec<Interruption>, listing_began: Revision) -> Self {
        Self {
            interruptions,
            calls_by_phase: [0; 3],
            previous_phase: Phase::Listing,
            lasting_faults: Vec::new(),
            remainders: Vec::new(),
            exposure: Exposure {
                listing_began,
                ..Exposure::default()
            },
            sending: Vec::new(),
            clock: Instant::now(),
            writes: 0,
        }
    }
}

impl Server {
    pub fn new(world: World, small_pages: bool) -> Self {
        Self {
            world,
            tally: Tally::default(),
            violation: None,
            unreadable: None,
            page_size: if small_pages { 3 } else { usize::MAX },
            pass: Pass::new(Vec::new(), 0),
        }
    }

    pub fn begin_pass(&mut self, interruptions: &[Interruption]) {
        self.pass = Pass::new(interruptions.to_vec(), self.world.store.revision);
    }

    pub fn writes_in_this_pass(&self) -> usize {
        self.pass.writes
    }

    pub fn answer(&mut self, call: &Call) -> Answer {
        if self.violation.is_some() {
            // The story ends with the violation.
            return Answer::Reply(Reply::failure(400, "BadRequest"));
        }
        let elapsed = self.pass.clock.elapsed().as_secs();
        self.pass.clock += Duration::from_secs(elapsed);
        self.world.store.now += elapsed.cast_signed();
        self.tally.add("calls");

        let route = call.route();
        let phase = call.phase(&route);
        let fault = self
            .interrupt(call, phase)
            .or(match (&route, self.unreadable) {
                (Route::Collection(kind), Some((unreadable, fault))) if *kind == unreadable => {
                    Some(fault)
                }
                _ => None,
            });
        match (phase, self.pass.previous_phase) {
            (Phase::Listing, _) => self.pass.exposure.second_look_began = None,
            (Phase::SecondLook, Phase::Listing | Phase::Write) => {
                self.pass.exposure.second_look_began = Some(self.world.store.revision)
            }
            _ => {}
        }
        self.pass.previous_phase = phase;
        if matches!(route, Route::Object(Kind::Lease, _)) {
            self.pass.exposure.lease_is_forbidden = fault == Some(Fault::Forbidden);
        }

        self.pass.sending.clear();
        if let Some(fault) = fault {
            return self.fail(call, &route, fault);
        }
        let reply = self.handle(call, &route);
        for &(uid, revision) in &self.pass.sending {
            let shown = self.pass.exposure.shown.entry(uid).or_default();
            *shown = revision.max(*shown);
        }
        Answer::Reply(reply)
    }

    /// Plays what the history has in store for this moment, and returns the fault that hits this call.
    fn interrupt(&mut self, call: &Call, phase: Phase) -> Option<Fault> {
        let count = &mut self.pass.calls_by_phase[phase as usize];
        let number = std::mem::replace(count, count.saturating_add(1));
        let mut hit = None;
        let due: Vec<_> = self
            .pass
            .interruptions
            .extract_if(.., |planned| {
                planned.phase == phase && planned.call == number
            })
            .collect();
        for Interruption { event, .. } in due {
            match event {
                Event::Moves(moves, fault) => {
                    self.world.tell(format!(
                        "  just before {} {} ({phase:?}):",
                        call.method, call.path
                    ));
                    self.tally.add("interruptions by the world");
                    let before = self.world.store.revision;
                    moves.into_iter().for_each(|step| self.world.play(step));
                    if let Some(fault) = fault {
                        self.world.tell(format!(
                            "  reading what has just changed by name fails: {fault:?}"
                        ));
                        let changed = self
                            .world
                            .store
                            .all()
                            .filter(|object| object.revision > before);
                        self.pass
                            .lasting_faults
                            .extend(changed.map(|object| (Method::GET, path_of(object), fault)));
                    }
                }
                Event::Fault { fault, lasting } => {
                    let how_long = if lasting { "from now on" } else { "once" };
                    self.world.tell(format!(
                        "  {} {} ({phase:?}) fails {how_long}: {fault:?}",
                        call.method, call.path
                    ));
                    self.tally.add("faults");
                    self.pass
                        .lasting_faults
                        .extend(lasting.then(|| (call.method.clone(), call.path.clone(), fault)));
                    hit = Some(fault);
                }
            }
        }
        let mut lasting = self.pass.lasting_faults.iter();
        let lasting =
            lasting.find(|(method, path, _)| *method == call.method && *path == call.path);
        hit.or(lasting.map(|&(.., fault)| fault))
    }

    fn fail(&mut self, call: &Call, route: &Route, fault: Fault) -> Answer {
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
            (Fault::Expired, Route::Collection(_)) => Reply::failure(410, "Expired"),
            (Fault::GarbledItem, Route::Collection(kind)) => {
                let garbled =
                    json!({"metadata": {"name": "garbled", "namespace": NAMESPACE, "labels": 7}});
                Reply::page(*kind, &[garbled.to_string()], "")
            }
            (Fault::CutReply, _) => {
                let mut reply = self.handle(call, route);
                reply.body.truncate(reply.body.len() / 2);
                reply
            }
            (Fault::LostReply, _) => {
                self.handle(call, route);
                Reply::failure(504, "Timeout")
            }
            (Fault::ServerError | Fault::Expired | Fault::GarbledItem, _) => {
                Reply::failure(500, "InternalError")
            }
        })
    }

    fn handle(&mut self, call: &Call, route: &Route) -> Reply {
        match (&call.method, route) {
            (&Method::GET, Route::Groups) => Reply::groups(),
            (&Method::GET, Route::Resources(version)) => Reply::resources(version),
            (&Method::GET, &Route::Collection(kind)) => self.list(call, kind),
            (&Method::GET, &Route::Object(kind, name)) => {
                match self.world.store.named(kind, name) {
                    Some(object) => {
                        self.pass.sending.push((object.uid, object.revision));
                        Reply::ok(call.render(object))
                    }
                    None => Reply::not_found(kind, name),
                }
            }
            (&Method::DELETE, &Route::Object(kind, name))
            | (&Method::PATCH, &Route::Object(kind @ Kind::Pod, name)) => {
                self.write(call, kind, name)
            }
            (&Method::POST, Route::Events) => Reply {
                code: 201,
                body: String::from_utf8_lossy(&call.body).into(),
            },
            _ => self.refuse(format!(
                "the sweeper has no business sending {} {}",
                call.method, call.path
            )),
        }
    }

    fn refuse(&mut self, violation: String) -> Reply {
        self.violation.get_or_insert(violation);
        Reply::failure(400, "BadRequest")
    }

    fn list(&mut self, call: &Call, kind: Kind) -> Reply {
        let mut items = match call.parameter("continue") {
            Some(token) => self.pass.remainders
                [token.parse::<usize>().expect("a token of this server")]
            .clone(),
            None => {
                let objects = self
                    .world
                    .store
                    .all()
                    .filter(|object| object.kind == kind && call.selects(object));
                objects
                    .map(|object| Item {
                        uid: object.uid,
                        revision: object.revision,
                        json: call.render(object),
                    })
                    .collect()
            }
        };
        let mut next = String::new();
        if items.len() > self.page_size {
            next = self.pass.remainders.len().to_string();
            self.pass.remainders.push(items.split_off(self.page_size));
        }
        self.pass
            .sending
            .extend(items.iter().map(|item| (item.uid, item.revision)));
        Reply::page(
            kind,
            &items.into_iter().map(|item| item.json).collect::<Vec<_>>(),
            &next,
        )
    }

    fn write(&mut self, call: &Call, kind: Kind, name: &str) -> Reply {
        self.pass.writes += 1;
        let Some(object) = self.world.store.named(kind, name).cloned() else {
            self.tally.add("races: already gone");
            return Reply::not_found(kind, name);
        };
        let body: Value = serde_json::from_slice(&call.body).unwrap_or_default();
        let is_delete = call.method == Method::DELETE;
        let preconditions = &body[if is_delete {
            "preconditions"
        } else {
            "metadata"
        }];
        let differs = |key: &str, actual: u64| {
            preconditions[key]
                .as_str()
                .is_some_and(|expected| expected != actual.to_string())
        };
        if differs("uid", object.uid) || differs("resourceVersion", object.revision) {
            self.tally.add("races: stopped by a precondition");
            return Reply::failure(409, "Conflict");
        }

        self.world.tell(format!(
            "  the sweeper {} {object}",
            if is_delete {
                "deletes"
            } else {
                "releases the group of"
            }
        ));
        let judgement = if is_delete && body["propagationPolicy"] == "Background" {
            self.world.judge_delete(&object, &self.pass.exposure)
        } else if !is_delete && body["metadata"]["annotations"] == json!({RETRIABLE: "false"}) {
            self.world.judge_release(&object, &self.pass.exposure)
        } else {
            Err(format!(
                "the request for {object} is neither a background delete nor a release: {body}"
            ))
        };
        match judgement {
            Ok(limits) => self.note_limits(&object, &limits),
            Err(violation) => return self.refuse(violation),
        }
        if is_delete {
            self.delete(&object);
        } else {
            self.tally.add("releases");
            self.world.store.edit(object.uid, |pod| {
                pod.annotations.extend([(RETRIABLE, "false".into())])
            });
        }
        self.world.react();
        Reply::ok(object.json())
    }

    fn delete(&mut self, object: &Object) {
        self.tally.add("deletes");
        if !self.world.collateral(object).is_empty() {
            self.tally.add("deletes that cascade");
        }
        self.world.store.delete(object.uid);
    }

    fn note_limits(&mut self, object: &Object, limits: &[Limit]) {
        for limit in limits {
            self.world
                .tell(format!("  which is the known limit {limit:?}"));
            self.tally.add(&format!("known limit: {limit:?}"));
        }
        if let (Part::Driver(run) | Part::Support(run), false) = (object.part, limits.is_empty()) {
            self.world.runs[run].harmed = true;
        }
    }
}
