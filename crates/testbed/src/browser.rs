//! Headless Chromium, driven through chromedriver's WebDriver interface.

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Process, free_port, scratch_dir, tied_command, wait_until};

pub const TAB: &str = "\u{e004}";
pub const ENTER: &str = "\u{e007}";

pub struct Browser {
    session: String,
    _driver: Process,
    _folder: TempDir,
}

fn post(url: &str, body: &Value) -> Value {
    let request = ureq::post(url)
        .config()
        .http_status_as_error(false)
        .proxy(None)
        .build();
    let mut reply = request.send_json(body).unwrap();
    let answer = reply.body_mut().read_json::<Value>().unwrap()["value"].take();
    assert!(reply.status().is_success(), "{url}: {answer}");
    answer
}

impl Browser {
    pub fn open(html: &str) -> Self {
        let (port, folder) = (free_port(), scratch_dir());
        let page = folder.path().join("report.html");
        std::fs::write(&page, html).unwrap();
        let mut command = tied_command("chromedriver");
        let driver = Process::start(
            command
                .arg(format!("--port={port}"))
                .env("TMPDIR", folder.path()),
            &folder.path().join("log"),
        );
        wait_until("chromedriver", || {
            std::net::TcpStream::connect(("127.0.0.1", port)).is_ok()
        });
        let quiet = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync";
        let mut flags: Vec<_> = quiet.split(' ').collect();
        flags.extend(
            rustix::process::geteuid()
                .is_root()
                .then_some("--no-sandbox"),
        );
        let wishes =
            json!({"goog:chromeOptions": {"args": flags}, "goog:loggingPrefs": {"browser": "ALL"}});
        let url = format!("http://127.0.0.1:{port}/session");
        let id = post(&url, &json!({"capabilities": {"alwaysMatch": wishes}}))["sessionId"].take();
        let browser = Self {
            session: format!("{url}/{}", id.as_str().unwrap()),
            _driver: driver,
            _folder: folder,
        };
        browser.resize(1400, 900);
        browser.visit(&format!("file://{}", page.display()));
        browser
    }

    pub fn visit(&self, url: &str) {
        self.send("url", &json!({"url": url}));
    }

    pub fn back(&self) {
        self.send("back", &json!({}));
    }

    fn send(&self, command: &str, body: &Value) -> Value {
        post(&format!("{}/{command}", self.session), body)
    }

    pub fn eval(&self, expression: &str) -> Value {
        self.send(
            "execute/sync",
            &json!({"script": format!("return {expression}"), "args": []}),
        )
    }

    pub fn text_of(&self, selector: &str) -> String {
        self.eval(&format!("document.querySelector({selector:?}).textContent"))
            .as_str()
            .unwrap()
            .to_owned()
    }

    pub fn texts_of(&self, selector: &str) -> Vec<String> {
        let texts =
            format!("[...document.querySelectorAll({selector:?})].map(it => it.textContent)");
        serde_json::from_value(self.eval(&texts)).unwrap()
    }

    /// As a mouse would, so it fails on what is hidden or covered.
    pub fn click(&self, selector: &str) {
        // chromedriver would scroll the element under the page's sticky header, where a click cannot reach it.
        let element = format!("document.querySelector({selector:?})");
        self.eval(&format!("{element}.scrollIntoView({{block: 'nearest'}})"));
        let found = self.send(
            "element",
            &json!({"using": "css selector", "value": selector}),
        );
        let id = found.as_object().unwrap().values().next().unwrap();
        self.send(
            &format!("element/{}/click", id.as_str().unwrap()),
            &json!({}),
        );
    }

    pub fn choose(&self, select: &str, value: &str) {
        self.click(&format!("select[name={select}] option[value={value:?}]"));
    }

    pub fn resize(&self, width: u32, height: u32) {
        let metrics = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 600});
        self.emulate("setDeviceMetricsOverride", &metrics);
    }

    pub fn press(&self, keys: &str) {
        let strokes = keys
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key})));
        self.send("actions", &json!({"actions": [{"type": "key", "id": "keys", "actions": strokes.collect::<Vec<_>>()}]}));
    }

    pub fn emulate(&self, what: &str, parameters: &Value) {
        self.send(
            "goog/cdp/execute",
            &json!({"cmd": format!("Emulation.{what}"), "params": parameters}),
        );
    }

    /// Script errors, and requests that the page's policy refused.
    pub fn complaints(&self) -> Value {
        self.send("se/log", &json!({"type": "browser"}))
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        ureq::delete(&self.session)
            .config()
            .proxy(None)
            .build()
            .call()
            .ok();
    }
}
