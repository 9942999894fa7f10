//! Accepts HTTP connections, and limits their number and their life. `axum::serve` does neither.

use std::{collections::VecDeque, time::Duration};

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio::task::{JoinHandle, yield_now};
use tokio::time::{sleep, timeout};

const MAX_CONNECTIONS: usize = 64;
const MAX_HEADER_BYTES: usize = 64 << 10;
const HEADERS_WITHIN: Duration = Duration::from_secs(5);
/// A connection carries one request, so this limits the time to read its reply.
const REPLY_WITHIN: Duration = Duration::from_secs(30);

/// Never returns.
pub async fn serve(listener: TcpListener, routes: Router) {
    let mut open = VecDeque::<JoinHandle<()>>::new();
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // Most likely the process is out of file descriptors, which an immediate retry would not cure.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        // At the cap, the oldest connection makes room. Refusing the newest would let stalled readers lock out
        // the kubelet's probe, and the pod would be restarted.
        open.retain(|connection| !connection.is_finished());
        if open.len() >= MAX_CONNECTIONS
            && let Some(oldest) = open.pop_front()
        {
            oldest.abort();
        }
        open.push_back(tokio::spawn(answer(stream, routes.clone())));
        // In a burst of connections, each gets its turn before later ones can push it out.
        yield_now().await;
    }
}

async fn answer(stream: impl AsyncRead + AsyncWrite + Unpin, routes: Router) {
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADERS_WITHIN)
        .max_buf_size(MAX_HEADER_BYTES)
        .keep_alive(false)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes));
    _ = timeout(REPLY_WITHIN, connection).await;
}

#[cfg(test)]
mod tests {
    use tokio::{io::AsyncWriteExt, time::Instant};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_client_that_stalls_is_cut_off() {
        let routes = Router::new().route("/", axum::routing::get(async || vec![0_u8; 1 << 20]));
        for (sent, limit) in [
            ("GET / HT", HEADERS_WITHIN),
            ("GET / HTTP/1.1\r\n\r\n", REPLY_WITHIN),
        ] {
            let (mut client, stream) = tokio::io::duplex(1024);
            client.write_all(sent.as_bytes()).await.unwrap();
            let started = Instant::now();
            timeout(limit * 2, answer(stream, routes.clone()))
                .await
                .unwrap();
            assert_eq!(started.elapsed().as_secs(), limit.as_secs(), "{sent}");
        }
    }
}
