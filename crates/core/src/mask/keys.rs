//! What the words of a key say of its value.

/// Words that name a secret wherever they stand in a key.
const SECRET_WORDS: &str = "pass pw pwd passphrase passcode secrets credential credentials cred creds authorization \
    cookie sas sig signature dsn jaas webhook webhooks pem psk pat jwt otp totp hmac salt bearer keytab pgpass netrc \
    htpasswd dockerconfigjson kubeconfig jks pfx connectionstring connstr userinfo";
/// Words that are often run together with the one before, as in `PGPASSWORD` or `authtoken`.
const SECRET_ENDINGS: &str =
    "password passwords passwd passphrase secret token pwd pass credential credentials";
const ORDINARY_WORDS: &str = "bypass compass surpass overpass multipass oldpwd";
/// What makes a secret of the `key` after it.
const KINDS_OF_SECRET_KEY: &str = "access account api app application auth client encryption license licence master \
    private secret session shared sign signing sse ssh storage subscription";
/// What makes the `key` after it a column or a name.
const KINDS_OF_PLAIN_KEY: &str = "partition sort join record group foreign routing topology label public row shard \
    bucket merge dedup unique distribution object item cache business surrogate";
/// A key that ends in one of these tells where a secret is, or how it is used.
const ABOUT_A_SECRET: &str = "name names id ids uid file files filename path dir directory location ref refs class \
    impl provider providers type enabled enable disabled required endpoint url uri host port server region arn scope \
    timeout ttl interval expiry expiration lifetime ratio length size count limit mode method mechanism algorithm \
    format version protocol serializer deserializer user username principal column columns field fields prefix regex \
    exception error manager renewer";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum KeyClass {
    Harmless,
    /// Such as `key` or `maxTokens`. Its value stays only if that is a number or a plain word.
    Doubtful,
    Secret,
}

fn is_in(list: &str, word: &str) -> bool {
    !word.is_empty() && list.split(' ').any(|it| it == word)
}

/// In lower case, split at punctuation, digits and camel case.
pub fn words(key: &str) -> Vec<String> {
    let key = key.strip_prefix("-D").unwrap_or(key).as_bytes();
    let mut words = Vec::new();
    for run in key.split(|byte| !byte.is_ascii_alphabetic()) {
        let mut start = 0;
        for at in 1..=run.len() {
            let is_lower = |at: usize| run.get(at).is_some_and(u8::is_ascii_lowercase);
            if at == run.len() || !is_lower(at) && (is_lower(at - 1) || is_lower(at + 1)) {
                words.push(String::from_utf8_lossy(&run[start..at]).to_ascii_lowercase());
                start = at;
            }
        }
    }
    words
}

fn class_of_word(before: &str, word: &str, is_last: bool) -> KeyClass {
    let is_joined_key = |kind| is_in(KINDS_OF_SECRET_KEY, kind) || kind.ends_with("access");
    match word {
        "key" | "keys" if is_in(KINDS_OF_SECRET_KEY, before) => KeyClass::Secret,
        "key" | "keys" if is_in(KINDS_OF_PLAIN_KEY, before) => KeyClass::Harmless,
        "key" if is_last && !matches!(before, "" | "primary") => KeyClass::Secret,
        "key" | "keys" | "tokens" | "auth" | "pin" if is_last => KeyClass::Doubtful,
        "key" => KeyClass::Doubtful,
        "header" | "code" | "string" | "value" | "data" if before == "auth" => KeyClass::Secret,
        "string" | "str" if matches!(before, "connection" | "conn") => KeyClass::Secret,
        "conn" if before == "airflow" => KeyClass::Secret,
        "info" if before == "user" => KeyClass::Secret,
        "rsa" | "ed" | "ecdsa" if before == "id" => KeyClass::Secret,
        _ if is_in(ORDINARY_WORDS, word) => KeyClass::Harmless,
        _ if is_in(SECRET_WORDS, word)
            || SECRET_ENDINGS.split(' ').any(|it| word.ends_with(it))
            || word.starts_with("password") && word != "passwordless"
            || word.ends_with("apikey")
            || (word.strip_suffix("key").or(word.strip_suffix("keyid")))
                .is_some_and(is_joined_key) =>
        {
            KeyClass::Secret
        }
        _ => KeyClass::Harmless,
    }
}

/// Spark's settings and the annotations that name a Secret, and hold none.
fn is_about_a_kubernetes_secret(key: &str) -> bool {
    const PARTS: [&str; 9] = [
        "kubernetes.driver.secrets.",
        "kubernetes.executor.secrets.",
        "secretKeyRef",
        "ullSecret",
        "existingSecret",
        "tokenSecret.itemKey",
        "agent-inject-secret",
        "checksum/",
        "secret.reloader.",
    ];
    PARTS.iter().any(|part| key.contains(part))
        || key.ends_with("-secret") && key.contains("ingress.kubernetes.io/")
}

/// Spark's `secretKeyRef.VARIABLE=name:key`, whose value would pass for a setting of its own.
pub fn is_a_secret_key_ref(key: &str, value: &str) -> bool {
    let is_of_a_name = |c: char| c.is_ascii_alphanumeric() || "._-:\\".contains(c);
    key.contains(".secretKeyRef.") && value.chars().all(is_of_a_name)
}

pub fn class_of(key: &str) -> KeyClass {
    let words = words(key);
    let before = |at: usize| at.checked_sub(1).map_or("", |at| &words[at]);
    let classes = words.iter().enumerate();
    let classes =
        classes.map(|(at, word)| (class_of_word(before(at), word, at + 1 == words.len()), at));
    let Some((class @ (KeyClass::Doubtful | KeyClass::Secret), at)) = classes.max() else {
        return KeyClass::Harmless;
    };
    let is_about_it = match (words[at].as_str(), &words[at + 1..]) {
        // Vault's secret id and a webhook's URL are secrets themselves. AWS's key id is half of one.
        ("secret" | "key", [id]) if id == "id" && before(at) != "private" => false,
        ("webhook" | "webhooks" | "sas" | "dsn", [.., last]) if is_in("url uri path", last) => {
            false
        }
        ("conn", _) => false,
        // Azure's keys end in the name of an account, which may be any word.
        (_, [.., last]) => is_in(ABOUT_A_SECRET, last) || words[at + 1] == "provider",
        (_, []) => false,
    };
    match is_about_it || is_about_a_kubernetes_secret(key) {
        true => KeyClass::Harmless,
        false => class,
    }
}

/// Whether the key ends in the very word that names a secret, as `db.password` does and `token-refresh-driver` does not.
pub fn ends_in_a_secret_word(key: &str) -> bool {
    match &words(key)[..] {
        [] => false,
        [last] => class_of_word("", last, true) != KeyClass::Harmless,
        [.., before, last] => class_of_word(before, last, true) != KeyClass::Harmless,
    }
}

impl KeyClass {
    pub fn hides(self, key: &str, value: &str) -> bool {
        match self {
            Self::Harmless => false,
            Self::Doubtful => !is_no_secret(key, value) && !is_plain(value),
            Self::Secret => !is_no_secret(key, value),
        }
    }
}

/// No harmless value is longer. This also keeps the work linear, as the scan goes on inside a value that stays.
const LONGEST_HARMLESS: usize = 200;

/// A switch, or a reference to a secret that is kept elsewhere.
fn is_no_secret(key: &str, value: &str) -> bool {
    if value.len() > LONGEST_HARMLESS {
        return false;
    }
    let between = |start, end| value.strip_prefix(start)?.strip_suffix(end);
    let is_variable = |name: &str| {
        let name = name.trim_start_matches("env:");
        name.starts_with(|c: char| c.is_ascii_uppercase())
            && name
                .chars()
                .all(|c| matches!(c, 'A'..='Z' | '0'..='9' | '_'))
    };
    let is_a_file = || {
        let last = words(key).pop().unwrap_or_default();
        let path = value
            .trim_start_matches("local://")
            .trim_start_matches("file://");
        let is_of_a_path = |c: char| c.is_ascii_alphanumeric() || "/._-".contains(c);
        is_in("keytab credentials config kubeconfig pem jks", &last)
            && path.starts_with('/')
            && path.chars().all(is_of_a_path)
    };
    ["", "true", "false", "null", "none"]
        .iter()
        .any(|it| value.eq_ignore_ascii_case(it))
        || between("$(", ")")
            .or(between("${", "}"))
            .is_some_and(is_variable)
        || value
            .strip_prefix('$')
            .is_some_and(|name| is_variable(name) && !name.contains(|c: char| c.is_ascii_digit()))
        || between("{{secrets/", "}}").is_some()
        || value.starts_with("arn:aws") && !value.contains([' ', '='])
        || value.parse::<u64>().is_ok() && key.to_ascii_lowercase().ends_with("tokens")
        || is_a_file()
}

/// A small number, a word of a sentence, or a name such as `node.kubernetes.io/not-ready`.
pub fn is_plain(value: &str) -> bool {
    if value.len() > LONGEST_HARMLESS {
        return false;
    }
    let is_word = |word: &str| {
        let mut letters = word.chars();
        word.len() <= 15
            && letters
                .next()
                .is_none_or(|first| first.is_ascii_alphabetic())
            && letters.all(|c| c.is_ascii_lowercase())
    };
    value.len() <= 7 && value.chars().all(|c| c.is_ascii_digit())
        || value
            .split(['.', '/', '-', '_', ',', ':', ' '])
            .all(is_word)
}
