//! A real Prometheus and a real Alertmanager on loopback.

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::api::http_agent;
use super::history::{Series, write_request};
use super::{Process, fetch_tools, free_port, scratch_dir, tied_command, wait_until};

pub struct Monitor {
    pub url: String,
    _process: Process,
    _dir: TempDir,
}

impl Monitor {
    /// `config` may name `rules.yaml`.
    pub fn prometheus(config: &Value, rules: &Value) -> Self {
        let flags = [
            "--storage.tsdb.path=data",
            "--web.enable-remote-write-receiver",
        ];
        let program = on_path("prometheus")
            .unwrap_or_else(|| fetch_tools(&["prometheus"]).join("prometheus"));
        Self::start(
            &program,
            &flags,
            &[("config.yaml", config), ("rules.yaml", rules)],
        )
    }

    /// A Prometheus that scrapes nothing, and has these series.
    pub fn with_history(series: Vec<Series>) -> Self {
        let prometheus = Self::prometheus(&json!({}), &json!({}));
        let request = http_agent(None).post(format!("{}/api/v1/write", prometheus.url));
        let request = request.header("content-type", "application/x-protobuf");
        let mut reply = request.send(write_request(series)).unwrap();
        assert_eq!(
            reply.status(),
            204,
            "{:?}",
            reply.body_mut().read_to_string()
        );
        prometheus
    }

    pub fn alertmanager(config: &Value) -> Self {
        // It would otherwise listen for peers on every address.
        let flags = ["--storage.path=data", "--cluster.listen-address="];
        let program =
            on_path("prometheus-alertmanager").expect("install Debian's prometheus-alertmanager");
        Self::start(&program, &flags, &[("config.yaml", config)])
    }

    fn start(program: &Path, flags: &[&str], files: &[(&str, &Value)]) -> Self {
        let (dir, address) = (scratch_dir(), format!("127.0.0.1:{}", free_port()));
        for (file, content) in files {
            fs::write(dir.path().join(file), content.to_string()).unwrap();
        }
        let mut command = tied_command(program);
        command.current_dir(dir.path()).env_clear().args(flags);
        command.args([
            "--config.file=config.yaml",
            &format!("--web.listen-address={address}"),
        ]);
        let mut process = Process::start(&mut command, &dir.path().join("log"));
        let url = format!("http://{address}");
        wait_until(&program.display().to_string(), || {
            assert!(process.exit_status().is_none(), "{}", process.log());
            let reply = http_agent(None).get(format!("{url}/-/ready")).call();
            reply.is_ok_and(|it| it.status() == 200)
        });
        Self {
            url,
            _process: process,
            _dir: dir,
        }
    }

    pub fn get(&self, path: &str) -> Value {
        let reply = http_agent(None).get(format!("{}{path}", self.url)).call();
        reply.unwrap().body_mut().read_json().unwrap()
    }
}

fn on_path(name: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    let mut programs = env::split_paths(&folders).map(|folder| folder.join(name));
    programs.find(|program| program.is_file())
}
