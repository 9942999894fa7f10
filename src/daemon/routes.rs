//! The HTTP routes: metrics, health and the latest report.

use std::sync::Arc;

use axum::{
    Router, extract,
    http::{StatusCode, header::CONTENT_TYPE},
    response::{IntoResponse, Response},
    routing::get,
};

use super::{latest_report::NoReport, state::State};
use crate::report::Format;

type AppState = extract::State<Arc<State>>;

pub fn routes(state: Arc<State>, serve_report: bool) -> Router {
    let mut router = Router::new()
        .route("/metrics", get(metrics))
        .route(
            "/healthz",
            get(async |state: AppState| probe(state.health.liveness())),
        )
        .route(
            "/readyz",
            get(async |state: AppState| probe(state.health.readiness())),
        );
    if serve_report {
        let html = async |state: AppState| report(&state, Format::Html, "text/html; charset=utf-8");
        let json = async |state: AppState| report(&state, Format::Json, "application/json");
        router = router
            .route("/report", get(html))
            .route("/report.json", get(json));
    }
    router.with_state(state)
}

async fn metrics(state: AppState) -> impl IntoResponse {
    (
        [(CONTENT_TYPE, prometheus::TEXT_FORMAT)],
        state.metrics.render(),
    )
}

fn probe(result: Result<(), &str>) -> (StatusCode, String) {
    match result {
        Ok(()) => (StatusCode::OK, "ok\n".to_owned()),
        Err(cause) => (StatusCode::SERVICE_UNAVAILABLE, format!("{cause}\n")),
    }
}

fn report(state: &State, format: Format, content_type: &'static str) -> Response {
    match state.report.render(format) {
        Ok(body) => ([(CONTENT_TYPE, content_type)], body).into_response(),
        Err(cause) => {
            let code = match cause {
                NoReport::NotYet | NoReport::Busy => StatusCode::SERVICE_UNAVAILABLE,
                NoReport::Rendering(_) => StatusCode::INTERNAL_SERVER_ERROR,
            };
            (code, format!("{cause}\n")).into_response()
        }
    }
}
