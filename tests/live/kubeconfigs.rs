//! Kubeconfigs as kubectl takes them.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::support::*;

/// An audit through a kubeconfig with these entries, which is the last in `KUBECONFIG`.
fn audit(sandbox: &Sandbox, cluster: &Value, user: &Value, adjust: &[(&str, &str)]) -> Run {
    let path = sandbox.sweeper.write("kubeconfig", "");
    write_kubeconfig(&path, "test", cluster, user);
    let mut command = sandbox
        .sweeper
        .command(&["audit", "-n", &sandbox.namespace]);
    Run::of(command.env("KUBECONFIG", path).envs(adjust.iter().copied()))
}

/// The API server itself, over TLS.
fn direct(sandbox: &Sandbox) -> (Value, Value) {
    let authority = BASE64_STANDARD.encode(&sandbox.plane.certificate);
    (
        json!({"server": sandbox.api.url, "certificate-authority-data": authority}),
        json!({"token": sandbox.api.token}),
    )
}

#[test]
fn a_token_file_may_end_in_a_newline_and_beats_an_inline_token() {
    let sandbox = Sandbox::new();
    let (cluster, _) = direct(&sandbox);
    for end in ["", "\n", "\r\n"] {
        sandbox
            .sweeper
            .write("token", &format!("{}{end}", sandbox.api.token));
        audit(&sandbox, &cluster, &json!({"tokenFile": "token"}), &[]).exits(0);
    }
    audit(
        &sandbox,
        &cluster,
        &json!({"tokenFile": "token", "token": "stale"}),
        &[],
    )
    .exits(0);
    audit(&sandbox, &cluster, &json!({"tokenFile": "lost"}), &[])
        .exits(2)
        .says("lost cannot be read");
}

#[test]
fn an_empty_value_is_one_that_is_not_set() {
    let sandbox = Sandbox::new();
    let (mut cluster, mut user) = direct(&sandbox);
    for key in ["certificate-authority", "proxy-url", "tls-server-name"] {
        cluster[key] = json!("");
    }
    let keys = "tokenFile username password as client-certificate client-certificate-data client-key client-key-data";
    for key in keys.split(' ') {
        user[key] = json!("");
    }
    sandbox.sweeper.write(
        "first",
        "apiVersion: v1\nkind: Config\nclusters: null\ncurrent-context: \"\"\n",
    );
    sandbox.sweeper.write("empty", "");

    audit(&sandbox, &cluster, &user, &[]).exits(0);
    audit(
        &sandbox,
        &cluster,
        &user,
        &[("KUBECONFIG", "first:empty::missing:kubeconfig")],
    )
    .exits(0);
}

#[test]
fn a_server_on_loopback_is_reached_past_the_environments_proxy() {
    let sandbox = Sandbox::new();
    let (cluster, user) = direct(&sandbox);
    // Bound but not listening, so it refuses connections and nobody else can take the port.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let proxy = format!("http://{}", socket.local_addr().unwrap());

    audit(&sandbox, &cluster, &user, &[("HTTPS_PROXY", &proxy)]).exits(0);
    audit(&sandbox, &cluster.set("/proxy-url", proxy), &user, &[]).exits(1);
}

#[test]
fn a_server_without_a_scheme_is_refused_in_plain_words() {
    let sweeper = Sweeper::new(Path::new("kubeconfig"));
    for server in [
        "127.0.0.1:1",
        "localhost",
        "/api",
        "ftp://127.0.0.1:1",
        "127.0.0.1:1/k8s",
        "",
    ] {
        let path = sweeper.write("kubeconfig", "");
        write_kubeconfig(&path, "test", &json!({"server": server}), &json!({}));

        sweeper
            .run(&["audit"])
            .exits(2)
            .says("must begin with https://");
    }
}
