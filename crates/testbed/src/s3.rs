//! A real S3 server, MinIO, on loopback.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use object_store::aws::{AwsAuthorizer, AwsCredential};
use serde_json::json;
use tempfile::TempDir;

use super::api::http_agent;
use super::{Process, fetch_tools, free_port, scratch_dir, tied_command, wait_for};

static TOOLS: LazyLock<PathBuf> = LazyLock::new(|| fetch_tools(&["minio"]));

const USER: &str = "sweeper";

/// It has one bucket. Dropping it stops it.
pub struct S3Server {
    pub process: Process,
    secret_key: String,
    endpoint: String,
    _dir: TempDir,
}

impl S3Server {
    pub const BUCKET: &'static str = "sweeps";

    pub fn start() -> Self {
        // Another process can take a free port before our server binds it.
        let server = Self::try_start()
            .or_else(|_| Self::try_start())
            .unwrap_or_else(|log| panic!("MinIO did not start:\n{log}"));
        // It reports itself ready a moment before it takes requests.
        let create = || server.put(&format!("/{}", Self::BUCKET), "");
        wait_for("the bucket", || (create() == 200).then_some(()));
        server
    }

    fn try_start() -> Result<Self, String> {
        let (dir, port) = (scratch_dir(), free_port());
        let secret_key = uuid::Uuid::new_v4().simple().to_string();
        let mut command = tied_command(TOOLS.join("minio"));
        command
            .current_dir(dir.path())
            .env_clear()
            .env("HOME", dir.path())
            .env("MINIO_ROOT_USER", USER)
            .env("MINIO_ROOT_PASSWORD", &secret_key)
            // By default it listens on every address, serves a console on a second port, and looks for updates.
            .env("MINIO_BROWSER", "off")
            .env("MINIO_UPDATE", "off")
            .env("MINIO_CALLHOME_ENABLE", "off")
            .args(["server", "--quiet", "--certs-dir=certs"])
            .arg(format!("--address=127.0.0.1:{port}"))
            .arg(dir.path().join("data"));
        let mut process = Process::start(&mut command, &dir.path().join("minio.log"));
        let endpoint = format!("http://127.0.0.1:{port}");
        let health = format!("{endpoint}/minio/health/live");
        wait_for("MinIO", || match process.exit_status() {
            Some(_) => Some(Err(process.log())),
            None => http_agent(None).get(&health).call().ok().map(|_| Ok(())),
        })?;
        Ok(Self {
            process,
            secret_key,
            endpoint,
            _dir: dir,
        })
    }

    /// Gives a command the server's address and keys. Without keys, the S3 client would ask a cloud's metadata service
    /// for some.
    pub fn admit<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .env("AWS_ENDPOINT_URL", &self.endpoint)
            .env("AWS_ALLOW_HTTP", "true")
            .env("AWS_ACCESS_KEY_ID", USER)
            .env("AWS_SECRET_ACCESS_KEY", &self.secret_key)
    }

    /// With a quota of one byte the bucket is full. Zero lifts the quota.
    pub fn set_quota(&self, bytes: u64) {
        let path = format!("/minio/admin/v3/set-bucket-quota?bucket={}", Self::BUCKET);
        let quota = json!({"quota": bytes, "size": bytes, "quotatype": "hard"});
        assert_eq!(self.put(&path, &quota.to_string()), 200);
    }

    fn put(&self, path: &str, body: &str) -> u16 {
        let credential = AwsCredential {
            key_id: USER.to_owned(),
            secret_key: self.secret_key.clone(),
            token: None,
        };
        let request = http::Request::put(format!("{}{path}", self.endpoint));
        let mut request = request.body(body.to_owned().into()).unwrap();
        let signer = AwsAuthorizer::new(&credential, "s3", "us-east-1");
        signer.try_authorize(&mut request, None).unwrap();
        let response = http_agent(None).run(request.map(|_| body));
        response.unwrap().status().as_u16()
    }
}
