//! Plays the interruptions that a history has in store for one pass, each at its call.

use std::time::Duration;

use http::Method;

use super::request::{Request, path_of};
use crate::model::Cluster;
use crate::script::{Event, Fault, Interruption, Phase, Step};
use crate::tally::Tally;

#[derive(Default)]
pub struct Disturbances {
    planned: Vec<Interruption>,
    calls_by_phase: [u8; 3],
    lasting_faults: Vec<(Method, String, Fault)>,
    pub reply_time: Duration,
    /// The phase of each interruption that has come to pass.
    pub happened: Vec<Phase>,
}

impl Disturbances {
    pub fn new(planned: &[Interruption]) -> Self {
        Self {
            planned: planned.to_vec(),
            ..Self::default()
        }
    }

    /// Plays what is due just before this request, and returns the fault that hits it.
    pub fn before(
        &mut self,
        request: &Request,
        phase: Phase,
        cluster: &mut Cluster,
        tally: &mut Tally,
    ) -> Option<Fault> {
        let Request { method, path, .. } = request;
        let count = &mut self.calls_by_phase[phase as usize];
        let number = std::mem::replace(count, count.saturating_add(1));
        let due: Vec<_> = self
            .planned
            .extract_if(.., |it| it.phase == phase && it.call == number)
            .collect();
        let mut hit = None;
        for Interruption { event, .. } in due {
            self.happened.push(phase);
            match event {
                Event::Steps(steps, fault) => {
                    cluster.tell(format!("  just before {method} {path} ({phase:?}):"));
                    tally.add("moves in mid-sweep");
                    self.play(&steps, fault, cluster);
                }
                Event::SlowReplies(millis) => {
                    cluster.tell(format!(
                        "  from {method} {path} on, replies take {millis} ms"
                    ));
                    self.reply_time = Duration::from_millis(millis);
                }
                Event::Fault { fault, lasting } => {
                    let how_long = if lasting { "from now on" } else { "once" };
                    cluster.tell(format!(
                        "  {method} {path} ({phase:?}) fails {how_long}: {fault:?}"
                    ));
                    tally.add("faults");
                    self.lasting_faults
                        .extend(lasting.then(|| (method.clone(), path.clone(), fault)));
                    hit = Some(fault);
                }
            }
        }
        hit.or(self.lasting_fault(request))
    }

    pub fn lasting_fault(&self, request: &Request) -> Option<Fault> {
        let mut faults = self.lasting_faults.iter();
        let lasting = faults.find(|it| it.0 == request.method && it.1 == request.path);
        lasting.map(|&(.., fault)| fault)
    }

    fn play(&mut self, steps: &[Step], fault: Option<Fault>, cluster: &mut Cluster) {
        let (before, was_paused) = (cluster.revision(), cluster.paused);
        steps.iter().for_each(|&step| cluster.play(step));
        let Some(fault) = fault else { return };
        cluster.tell(format!(
            "  reading what has just changed by name fails: {fault:?}"
        ));
        let mut paths: Vec<_> = (cluster.paused != was_paused)
            .then(|| path_of(&cluster.lease()))
            .into_iter()
            .collect();
        let changed = cluster.objects().filter(|object| object.revision > before);
        paths.extend(changed.map(path_of));
        self.lasting_faults
            .extend(paths.into_iter().map(|path| (Method::GET, path, fault)));
    }
}
