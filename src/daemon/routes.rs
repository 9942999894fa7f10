//! The HTTP routes: metrics, health and the latest report.

use std::{convert::Infallible, sync::Arc};

use axum::http::header::{CACHE_CONTROL, CONTENT_LENGTH, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::{Router, body::Body, extract, http::StatusCode, routing::get};
use bytes::Bytes;
use futures_util::stream;

use super::latest_report::{NoReport, Route};
use super::state::{State, Wanted};

const HTML: &str = "text/html; charset=utf-8";
const TEXT: &str = "text/plain; charset=utf-8";

type AppState = extract::State<Arc<State>>;

pub fn routes(state: Arc<State>, serve_report: bool) -> Router {
    let alive = async |state: AppState| probe(state.health.liveness());
    let ready = async |state: AppState| probe(state.health.readiness());
    let mut router = Router::new()
        .route("/metrics", get(metrics))
        .route("/healthz", get(alive))
        .route("/readyz", get(ready));
    if serve_report {
        let html = async |state: AppState| report(&state, Route::Page).await;
        let json = async |state: AppState| report(&state, Route::Json).await;
        router = router
            .route("/report", get(html))
            .route("/report.json", get(json));
    }
    router.with_state(state)
}

async fn metrics(state: AppState) -> impl IntoResponse {
    state.bring_up_to_date(Wanted::Metrics).await;
    let text = state.metrics.render();
    ([(CONTENT_TYPE, prometheus::TEXT_FORMAT)], text)
}

fn probe(result: Result<(), &str>) -> (StatusCode, String) {
    match result {
        Ok(()) => (StatusCode::OK, "ok\n".to_owned()),
        Err(cause) => (StatusCode::SERVICE_UNAVAILABLE, format!("{cause}\n")),
    }
}

async fn report(state: &State, route: Route) -> Response {
    state.bring_up_to_date(Wanted::Report).await;
    let rendered = state.report.render(route);
    let code = match rendered {
        Ok(_) => StatusCode::OK,
        Err(NoReport::Rendering(_)) => StatusCode::INTERNAL_SERVER_ERROR,
        Err(_) => StatusCode::SERVICE_UNAVAILABLE,
    };
    let (content_type, parts) = match (rendered, route) {
        (Ok(parts), Route::Page) => (HTML, parts.into()),
        (Ok(parts), Route::Json) => ("application/json", parts.into()),
        (Err(NoReport::NotYet(banner)), Route::Page) => (HTML, vec![banner.page().into()]),
        (Err(cause), _) => (TEXT, vec![Bytes::from(format!("{cause}\n"))]),
    };
    let length = parts.iter().map(Bytes::len).sum::<usize>().to_string();
    let headers = [
        (CONTENT_TYPE, content_type),
        (CONTENT_LENGTH, &length),
        // A stored copy would show a wrong age.
        (CACHE_CONTROL, "no-store"),
    ];
    let body = Body::from_stream(stream::iter(parts.into_iter().map(Ok::<_, Infallible>)));
    (code, headers, body).into_response()
}
