//! Hands each move to the actor that makes it.

use super::job::{JobId, Stage};
use super::namespace::Namespace;
use crate::script::{Action, HOUR, Launch, Move};

impl Namespace {
    /// A move takes a second, so that no two have the same timestamp.
    pub fn play(&mut self, what: Move) {
        self.store.now += 1;
        match what {
            Move::Job(job, action) => self.act(JobId(job % self.jobs.len()), action),
            Move::CatchUp => {
                self.tell("the controllers catch up".into());
                self.catch_up();
            }
            Move::Pin { object, lasts } => self.pin(object, lasts),
            Move::Borrow { object } => self.borrow(object),
            Move::OptOut => self.opt_out(),
            Move::Relent => self.relent(),
            // `Cluster::play` handles these, since they affect all namespaces.
            Move::Wait(_) | Move::Pause => {}
        }
        self.react();
    }

    fn act(&mut self, job: JobId, action: Action) {
        let live = self.live_run(job);
        let running = live.filter(|&run| self[run].stage == Stage::Running);
        match (action, running) {
            (Action::Advance(way), _) => match (live, self[job].spec.launch) {
                (Some(run), _) => self.advance(run, way),
                (None, Launch::Submit) => self.submit(job),
                (None, Launch::Client) => self.open_session(job, way),
                (None, Launch::Kubeflow | Launch::Apache) => self.operate(job, way),
            },
            (Action::Crash, _) => self.crash(job),
            (Action::GetStuck(trouble), _) => self.get_stuck(job, trouble),
            (Action::AddExecutor, Some(run)) => drop(self.add_executor(run)),
            (Action::LoseExecutor, Some(run)) => self.lose_executor(run),
            (Action::Idle, Some(run)) => self.release_executors(run),
            (Action::LoseNode, Some(run)) => self.lose_node(run),
            (
                Action::AddExecutor | Action::LoseExecutor | Action::Idle | Action::LoseNode,
                None,
            ) => {}
            (Action::Admit, _) => {
                self.admit(job);
                self.release_placeholders(job);
            }
            (Action::EditLauncher, _) => self.edit_launcher(job),
            (Action::SuspendLauncher, _) => self.suspend_launcher(job),
            (Action::DeleteDriver { orphan }, _) => {
                let driver = self[job].latest_run.and_then(|run| self[run].driver);
                self.delete_by_hand(driver, orphan);
            }
            (Action::DeleteLauncher { orphan }, _) => {
                self.delete_by_hand(self[job].launcher, orphan)
            }
        }
    }

    /// Lets the operators and GitOps tools act before a wait of an hour or more, since they never lag for that long.
    pub fn before_waiting(&mut self, seconds: i64) {
        if seconds >= HOUR {
            for job in self.job_ids() {
                self.notice_edit(job);
                self.sync_from_git(job);
            }
        }
        self.react();
    }

    pub fn wind_up(&mut self) {
        self.relent();
        self.slow_controllers = false;
        for job in self.job_ids() {
            if !self[job].spec.outlives {
                self.crash(job);
                self.notice_edit(job);
                // If GitOps is going to create the launcher again, that must happen now and not in the quiet days that
                // follow.
                self.sync_from_git(job);
                self.crash(job);
                self.conclude(job);
                self.admit(job);
                self.time_out_client_executors(job);
            }
        }
        self.react();
    }
}
