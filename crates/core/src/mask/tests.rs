//! In each case, `@@` stands for a secret. The cases are model-labelled.

use std::collections::{BTreeMap, BTreeSet};

use base64::prelude::{BASE64_STANDARD, Engine};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;

const SECRET: &str = "hunter2Zq";

fn cases(which: &str) -> BTreeMap<String, String> {
    let mut all: Value = serde_json::from_str(include_str!("credentials.json")).unwrap();
    serde_json::from_value(all[which].take()).unwrap()
}

fn masked(regex: &AppRegex, mut manifest: Value) -> Value {
    mask_manifest(regex, &mut manifest);
    manifest
}

fn regex(source: &str) -> AppRegex {
    AppRegex::new(&BTreeSet::from([source.to_owned()]))
}

/// One setting, in each place and form in which users put one.
fn everywhere(key: &str, value: &str) -> Vec<Value> {
    let file = |name: &str, text: String| json!({"kind": "ConfigMap", "data": {name: text}});
    let escaped = value
        .replace('\\', r"\\")
        .replace('\n', r"\n")
        .replace(':', r"\:")
        .replace('=', r"\=");
    let (quoted, pair) = (Value::from(value), format!("{key}={value}"));
    vec![
        json!({"spec": {"containers": [{"env": [{"name": key, "value": value}]}]}}),
        json!({"spec": {"sparkConf": {key: value}}}),
        json!({"metadata": {"annotations": {key: value}}}),
        json!({"spec": {"arguments": ["--conf", pair]}}),
        json!({"spec": {"args": [format!("--{key}"), value]}}),
        json!({"spec": {"command": ["sh", "-c", format!("submit --conf '{pair}' app.jar")]}}),
        json!({"spec": {"driver": {"javaOptions": format!("-Xss4m -D{key}='{value}'")}}}),
        json!({"spec": {"configMapSpecs": [{"name": "a", "data": {"a.env": format!("A=1\nexport {pair}\n")}}]}}),
        json!({"status": {"applicationState": {"errorMessage": format!("Spark properties:\n  ({key},{quoted})")}}}),
        json!({"kind": "ConfigMap", "data": {key: value}}),
        file("spark.properties", format!("a=1\n{key}={escaped}\nb=2\n")),
        file("a.json", json!({"a": {key: value}}).to_string()),
        file("a.yaml", format!("a:\n  {key}: {quoted}\n")),
        file(
            "pod.yaml",
            format!("env:\n- name: {key}\n  value: {quoted}\n"),
        ),
        file("a.ini", format!("[a]\n{key} = {value}\n")),
        file(
            "site.xml",
            format!("<property>\n <name>{key}</name>\n <value>{value}</value>\n</property>"),
        ),
    ]
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn an_ordinary_credential_is_masked_wherever_it_stands() {
    let mut faults = Vec::new();
    for (key, value) in cases("masked") {
        for manifest in everywhere(&key, &value.replacen("@@", SECRET, 1)) {
            let once = masked(&AppRegex::None, manifest);
            if once.to_string().contains(SECRET)
                || masked_places(&once, "").is_empty()
                || masked(&AppRegex::None, once.clone()) != once
            {
                faults.push(once.to_string());
            }
        }
    }
    assert_none(faults);
}

#[test]
fn a_password_that_is_a_plain_word_is_masked_too() {
    for (key, value) in [
        ("spark.redis.auth", "changeme"),
        ("BASIC_AUTH", "admin:changeme"),
        ("KEYSTORE_PIN", "246813"),
    ] {
        let texts = everywhere(key, value).into_iter();
        let texts = texts.map(|it| masked(&AppRegex::None, it).to_string());
        assert_none(texts.filter(|it| it.contains(value)).collect());
    }
}

#[test]
fn what_is_harmless_stays_wherever_it_stands() {
    let manifests = cases("kept")
        .into_iter()
        .flat_map(|(key, value)| everywhere(&key, &value));
    let changed = manifests
        .filter_map(|it| Some(masked(&AppRegex::None, it.clone())).filter(|after| *after != it));
    assert_none(changed.map(|it| it.to_string()).collect());
}

#[test]
fn a_text_loses_its_secret_and_keeps_what_follows() {
    let body = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASC";
    let texts = [
        "login failed: password=@@ END",
        "login failed with password @@ END",
        "invalid API key '@@' END",
        "the password is @@ END",
        "the secret is @@ END",
        "refused, password: @@ END",
        "Map(user -> etl, password -> @@, END)",
        "(spark.hadoop.fs.s3a.secret.key,@@)\nEND",
        "df.option(\"password\", \"two @@\").END",
        "{'user': 'etl', 'api_key': '@@', 'END': 1}",
        r#"{"log":"{\"token\":\"a @@\",\"END\":1}"}"#,
        r#"["run", "--token", "@@", "END"]"#,
        "{\"credentials\": {\n \"a\": \"@@\"\n}, \"END\": 1}",
        "GET /x?a=1&access_token=@@&END=1",
        "GET /x?next=%2Fy%3Fsig%3D@@ END",
        "curl -H 'Authorization: Token @@' END",
        "> Cookie: a=1; b=@@\nEND",
        "curl -u etl:@@ END",
        "mysql -h db -u etl -p@@ END",
        "sqlplus etl/@@@db END",
        "run --password \\\n  @@ END",
        "aws configure set aws_secret_access_key @@ END",
        "CREATE USER etl IDENTIFIED BY '@@' END",
        "machine db login etl password @@\nEND",
        "spark.hadoop.fs.s3a.secret.key   @@\nEND",
        "db.password=hun\\\n  @@\nEND",
        "# db.password = two @@\r\nEND",
        "db:\n  password: |\n    a\n    @@\n  END: 1",
        "passwords:\n- @@\nEND: 1",
        "Client {\n  Module required\n  password=\"@@\";\n};END",
        "<password>@@</password>END",
        "<entry key=\"db.password\">@@</entry>END",
        "<property><value>@@</value><name>db.password</name></property>END",
        "<property><name>a.secret</name><description>x</description><value>@@</value></property>END",
        &format!("I -----BEGIN PRIVATE KEY-----\nI {body}\nI @@\nI -----END PRIVATE KEY-----\nEND"),
        &format!("{body}@@\n{body}\nab==\n-----END PRIVATE KEY-----\nEND"),
        &format!("-----BEGIN PRIVATE KEY-----\n{body}\n{body}@@\nit broke off. END\nhere\n"),
    ];
    let texts = texts.map(|text| mask(&text.replacen("@@", SECRET, 1)).into_owned());
    let is_faulty =
        |text: &String| text.contains(SECRET) || !text.contains("END") || mask(text) != *text;
    assert_none(texts.into_iter().filter(is_faulty).collect());
}

#[test]
fn the_messages_of_kubernetes_and_spark_stay_readable() {
    let texts = [
        r#"MountVolume.SetUp failed for volume "creds" : secret "db-creds-1" not found"#,
        "couldn't find key DB_PASSWORD in Secret etl/db-creds-1",
        "failed to authorize: failed to fetch oauth token: unexpected status: 401 Unauthorized",
        r#"cannot list secrets: 403 Forbidden: secrets is forbidden: User "system:serviceaccount:a:b" cannot"#,
        "it waits for the log of Pod/token-refresh-1-driver: 500 Internal Server Error",
        r#"FATAL: password authentication failed for user "etl""#,
        "INFO HadoopDelegationTokenManager: Attempting to login to KDC using principal: etl@EXAMPLE.COM",
        "\tat org.apache.hadoop.security.token.Token.renew(Token.java:490)",
        "0/3 nodes are available: 3 node(s) had untolerated taint {node.kubernetes.io/not-ready: }",
        "volumes:\n- name: a\n  secret:\n    secretName: db-creds-1\n",
        "Secret/etl-1-kerberos-keytab Secret/etl-1-delegation-tokens Pod/etl-1",
        "maxTokens=51234 was exceeded by 12",
        "Bearer authentication failed",
        "INFO UserGroupInformation: login as spark (auth:SIMPLE)",
        "Basic authentication needs a bearer token",
        "mkdir -p /tmp/a1 && run --use-token --day 2026-01-15",
    ];
    let changed = texts.into_iter().filter(|text| mask(text) != *text);
    assert_none(changed.map(|text| mask(text).into_owned()).collect());
}

#[test]
fn what_spark_really_creates_is_left_as_it_is() {
    let mut dump: Value =
        serde_json::from_str(include_str!("../../../../tests/captured/cluster-mode.json")).unwrap();
    let items = dump["items"].as_array_mut().unwrap();
    assert!(items.len() > 5);
    let places = items
        .iter()
        .flat_map(|it| masked_places(&masked(&AppRegex::None, it.clone()), ""));
    assert_none(places.collect());
}

#[test]
fn a_secret_keeps_only_its_metadata_and_a_reference_to_one_stays() {
    let secret = json!({
        "apiVersion": "v1", "kind": "Secret", "data": {"a": "aHVudGVyMg=="}, "stringData": {"b": "hunter2"},
        "metadata": {"name": "keys", "annotations": {"copy": "hunter2"}},
    });
    let expected = json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "keys"}});
    assert_eq!(masked(&AppRegex::None, secret), expected);
    let references = json!({"metadata": {"name": "token-1"}, "spec": {
        "env": [{"name": "TOKEN", "valueFrom": {"secretKeyRef": {"name": "keys-1", "key": "token-1"}}}],
        "volumes": [{"secret": {"secretName": "keys-1"}}], "imagePullSecrets": ["registry-1"],
        "envSecretKeyRefs": {"PASSWORD": {"name": "keys-1", "key": "a1"}}, "topologyKey": "zone1",
    }});
    for regex in [AppRegex::None, regex("token"), AppRegex::Unknown] {
        assert_eq!(masked(&regex, references.clone()), references);
    }
}

#[test]
fn binary_data_is_searched_if_it_is_text_and_else_masked_whole() {
    let encode = |bytes: &[u8]| BASE64_STANDARD.encode(bytes);
    let files =
        json!({"a": encode(b"a=1\npassword=x1"), "b": encode(b"x"), "c": encode(b"\x05\x02\xff")});
    let config_map = masked(&AppRegex::None, json!({"binaryData": files}));
    let a = encode(format!("a=1\npassword={MASK}").as_bytes());
    assert_eq!(
        config_map["binaryData"],
        json!({"a": a, "b": "eA==", "c": encode(MASK.as_bytes())})
    );
    assert_eq!(
        masked_places(&config_map, ""),
        ["binaryData.a (password)", "binaryData.c"]
    );
}

#[test]
fn an_apps_regex_is_found_wherever_it_is_set() {
    let source = r"(?i)magic|acme:\d+";
    for manifest in [
        json!({"spec": {"sparkConf": {"spark.redaction.regex": source}}}),
        json!({"data": {"spark.properties": "a=1\nspark.redaction.regex=(?i)magic|acme\\:\\\\d+\n#spark.redaction.regex=(\n"}}),
        json!({"args": ["--conf", format!("spark.redaction.regex={source}")]}),
        json!({"command": [format!("submit --conf 'spark.redaction.regex={source}' a.jar")]}),
        json!({"env": [{"name": "SPARK_JAVA_OPT_3", "value": format!("-Dspark.redaction.regex={source}")}]}),
    ] {
        assert_eq!(
            Vec::from_iter(regexes_in_manifest(&manifest)),
            [source],
            "{manifest}"
        );
        assert_eq!(masked(&regex(source), manifest.clone()), manifest);
    }
}

#[test]
fn an_apps_regex_masks_by_key_and_by_value_and_a_broken_one_masks_every_value() {
    let mut faults = Vec::new();
    for (source, key, value) in [
        ("(?i)magic", "spark.my.Magic", SECRET),
        (r"hunter\d", "spark.my.a", &format!("two {SECRET}")),
        ("(", "spark.my.a", SECRET),
    ] {
        for manifest in everywhere(key, value) {
            assert_eq!(masked(&regex("other"), manifest.clone()), manifest);
            let text = masked(&regex(source), manifest).to_string();
            faults.extend(text.contains(SECRET).then(|| format!("{source}: {text}")));
        }
    }
    assert_none(faults);
    let log = "INFO Job: using ACME-17 and magic=abc for day 3";
    let expected = format!("INFO Job: using {MASK} and magic={MASK} for day 3");
    assert_eq!(mask_with(&regex(r"magic|ACME-\d+"), log), expected);
}

#[test]
fn a_password_that_is_joined_to_its_flag_is_masked_in_a_list_of_arguments() {
    let pod = |password: &str| {
        let command = ["mysql", "-uetl", &format!("-p{password}"), "sales"];
        json!({"kind": "Pod", "spec": {"initContainers": [{"command": command}]}})
    };
    assert_eq!(masked(&AppRegex::None, pod("hunter2")), pod(MASK));
}

#[test]
fn a_line_of_json_stays_json() {
    let line =
        json!({"cause": "said \"password=a1\"\nend", "token": 1, "name": "token-1"}).to_string();
    let masked: Value = serde_json::from_str(&mask_json_line(&line)).unwrap();
    assert_eq!(
        masked,
        json!({"cause": format!("said \"password={MASK}\"\nend"), "token": 1, "name": "token-1"})
    );
}

const PIECES: [&str; 32] = [
    "password",
    "key",
    "a.token",
    "--secret",
    "=",
    ":",
    ": ",
    " ",
    "\n",
    "\"",
    "'",
    "\\",
    "{",
    "}",
    ";",
    "&",
    "@",
    "/",
    "https://",
    "é",
    "x1",
    "true",
    "<",
    ">",
    "</name>",
    "<value>",
    "(",
    ",",
    "-----BEGIN KEY-----",
    "-----END KEY-----",
    MASK,
    "spark.redaction.regex",
];

proptest! {
    #[test]
    fn masking_twice_is_masking_once(pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..24)) {
        let text = pieces.concat();
        regexes_in_setting("a.properties", &text);
        for regex in [AppRegex::None, regex("x1|red"), AppRegex::Unknown] {
            let once = mask_with(&regex, &text);
            prop_assert_eq!(&mask_with(&regex, &once), &once);
        }
    }
}
