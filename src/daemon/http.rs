//! Metrics, health and the latest report.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::{
    Router, extract,
    http::{StatusCode, header::CONTENT_TYPE},
    response::{IntoResponse, Response},
    routing::get,
};
use tokio::time::Instant;

use super::{SLACK, metrics::Metrics};
use crate::report::{Format, Report};

pub struct State {
    pub metrics: Metrics,
    status: Mutex<Status>,
}

struct Status {
    ready: bool,
    heartbeat: Instant,
    sweep_must_end_by: Option<Instant>,
    report: Option<Arc<Report>>,
}

impl State {
    pub fn new(metrics: Metrics) -> Self {
        let status = Status {
            ready: false,
            heartbeat: Instant::now(),
            sweep_must_end_by: None,
            report: None,
        };
        Self {
            metrics,
            status: status.into(),
        }
    }

    fn status(&self) -> MutexGuard<'_, Status> {
        self.status.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set_ready(&self) {
        self.status().ready = true;
    }

    pub fn note_heartbeat(&self) {
        self.status().heartbeat = Instant::now();
    }

    pub fn sweep_must_end_by(&self, limit: Option<Instant>) {
        self.status().sweep_must_end_by = limit;
    }

    pub fn set_report(&self, report: Option<Report>) {
        self.status().report = report.map(Arc::new);
    }

    /// An API server that is away is no reason for a restart, so only the process's own loop counts.
    fn health(&self) -> (StatusCode, &'static str) {
        let status = self.status();
        if status
            .sweep_must_end_by
            .is_some_and(|limit| limit < Instant::now())
        {
            (
                StatusCode::SERVICE_UNAVAILABLE,
                "a sweep is stuck past its deadline\n",
            )
        } else if status.heartbeat.elapsed() > SLACK {
            (
                StatusCode::SERVICE_UNAVAILABLE,
                "the scheduler has stopped\n",
            )
        } else {
            (StatusCode::OK, "ok\n")
        }
    }

    fn readiness(&self) -> (StatusCode, &'static str) {
        match self.status().ready {
            true => (StatusCode::OK, "ok\n"),
            false => (
                StatusCode::SERVICE_UNAVAILABLE,
                "the cluster has not been listed yet\n",
            ),
        }
    }

    fn report(&self, format: Format, content_type: &'static str) -> Response {
        let Some(report) = self.status().report.clone() else {
            return (
                StatusCode::SERVICE_UNAVAILABLE,
                "no report: the first sweep has not ended, or this is a standby\n",
            )
                .into_response();
        };
        let mut body = Vec::new();
        match report.write(format, true, &mut body) {
            Ok(()) => ([(CONTENT_TYPE, content_type)], body).into_response(),
            Err(error) => (StatusCode::INTERNAL_SERVER_ERROR, error.to_string()).into_response(),
        }
    }
}

pub fn routes(state: Arc<State>, serve_report: bool) -> Router {
    type Shared = extract::State<Arc<State>>;
    let mut router = Router::new()
        .route(
            "/metrics",
            get(async |state: Shared| {
                (
                    [(CONTENT_TYPE, prometheus::TEXT_FORMAT)],
                    state.metrics.render(),
                )
            }),
        )
        .route("/healthz", get(async |state: Shared| state.health()))
        .route("/readyz", get(async |state: Shared| state.readiness()));
    if serve_report {
        router = router
            .route(
                "/report",
                get(async |state: Shared| state.report(Format::Html, "text/html; charset=utf-8")),
            )
            .route(
                "/report.json",
                get(async |state: Shared| state.report(Format::Json, "application/json")),
            );
    }
    router.with_state(state)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn state() -> State {
        State::new(Metrics::new(&crate::testing::policy("")).unwrap())
    }

    #[tokio::test(start_paused = true)]
    async fn a_sweep_that_outlives_its_deadline_is_unhealthy_until_it_ends() {
        let state = state();
        state.sweep_must_end_by(Some(Instant::now() + Duration::from_secs(10)));
        assert_eq!(state.health().0, StatusCode::OK);
        tokio::time::advance(Duration::from_secs(11)).await;
        assert_eq!(state.health().0, StatusCode::SERVICE_UNAVAILABLE);
        state.sweep_must_end_by(None);
        assert_eq!(state.health().0, StatusCode::OK);
    }

    #[tokio::test(start_paused = true)]
    async fn a_scheduler_that_stops_ticking_is_unhealthy() {
        let state = state();
        tokio::time::advance(SLACK + Duration::from_secs(1)).await;
        assert_eq!(state.health().0, StatusCode::SERVICE_UNAVAILABLE);
        state.note_heartbeat();
        assert_eq!(state.health().0, StatusCode::OK);
    }
}
