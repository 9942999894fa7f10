//! Reads kubeconfig files, and corrects the cases in which kube would read one differently from kubectl.

use std::{env, fs, net::IpAddr, path::PathBuf};

use http::Uri;
use kube::Config;
use kube::config::{AuthInfo, Cluster, KubeConfigOptions, Kubeconfig};
use secrecy::ExposeSecret;

use super::failure::{BAD_SERVER, root_cause};

/// The files that `KUBECONFIG` lists, or else `~/.kube/config`. Those that do not exist are left out.
pub fn default_files() -> Vec<PathBuf> {
    let mut files: Vec<_> = match env::var_os("KUBECONFIG").filter(|paths| !paths.is_empty()) {
        Some(paths) => env::split_paths(&paths).collect(),
        None => Vec::from_iter(env::home_dir().map(|home| home.join(".kube/config"))),
    };
    files.retain(|file| file.exists());
    files
}

/// Of two files that set the same thing, the first wins.
pub fn read(files: &[PathBuf]) -> Result<Kubeconfig, String> {
    let mut merged = Kubeconfig::default();
    for file in files {
        let next = Kubeconfig::read_from(file).map(without_empty_values);
        merged = next.and_then(|next| merged.merge(next)).map_err(|error| {
            let (file, cause) = (file.display(), root_cause(&error));
            format!("the kubeconfig {file} cannot be read: {cause}")
        })?;
    }
    Ok(merged)
}

/// To kubectl an empty string means "not set". It even writes `current-context: ""` itself.
fn without_empty_values(mut kubeconfig: Kubeconfig) -> Kubeconfig {
    let mut texts = vec![
        &mut kubeconfig.current_context,
        &mut kubeconfig.kind,
        &mut kubeconfig.api_version,
    ];
    let mut paths = Vec::new();
    let (clusters, users) = (&mut kubeconfig.clusters, &mut kubeconfig.auth_infos);
    for cluster in clusters.iter_mut().flat_map(|named| &mut named.cluster) {
        texts.extend([
            &mut cluster.server,
            &mut cluster.certificate_authority_data,
            &mut cluster.proxy_url,
            &mut cluster.tls_server_name,
        ]);
        paths.push(&mut cluster.certificate_authority);
    }
    for user in users.iter_mut().flat_map(|named| &mut named.auth_info) {
        texts.extend([
            &mut user.username,
            &mut user.client_certificate_data,
            &mut user.impersonate,
            &mut user.impersonate_uid,
        ]);
        paths.extend([
            &mut user.token_file,
            &mut user.client_certificate,
            &mut user.client_key,
        ]);
        for secret in [&mut user.token, &mut user.client_key_data] {
            secret.take_if(|secret| secret.expose_secret().is_empty());
        }
    }
    for text in texts {
        text.take_if(|text| text.is_empty());
    }
    // kube has already put the kubeconfig's folder before each relative path, so an empty one ends in a slash.
    for path in paths {
        path.take_if(|path| path.is_empty() || path.ends_with('/'));
    }
    kubeconfig
}

pub fn choose_context(kubeconfig: &Kubeconfig, wanted: Option<String>) -> Result<String, String> {
    let known = Vec::from_iter(kubeconfig.contexts.iter().map(|it| it.name.as_str()));
    let choices = match known.is_empty() {
        true => "none".to_owned(),
        false => known.join(", "),
    };
    let wanted = wanted.filter(|name| !name.is_empty());
    match wanted.or(kubeconfig.current_context.clone()) {
        Some(name) if known.contains(&name.as_str()) => Ok(name),
        Some(name) => Err(format!(
            "the kubeconfig has no context `{name}`. It has: {choices}"
        )),
        None => Err(format!(
            "the kubeconfig has no current context. Pass --context. It has: {choices}"
        )),
    }
}

/// The server and the credentials of one context.
pub async fn client_config(kubeconfig: Kubeconfig, context: &str) -> Result<Config, String> {
    let own_proxy = cluster_of(&kubeconfig, context).and_then(|cluster| cluster.proxy_url.clone());
    let options = KubeConfigOptions {
        context: Some(context.to_owned()),
        ..Default::default()
    };
    let config = Config::from_custom_kubeconfig(kubeconfig, &options).await;
    let mut config = config.map_err(|error| root_cause(&error))?;
    if !matches!(config.cluster_url.scheme_str(), Some("https" | "http")) {
        return Err(BAD_SERVER.to_owned());
    }
    config.proxy_url = proxy(&config, own_proxy)?;
    read_token_file(&mut config.auth_info)?;
    Ok(config)
}

fn cluster_of<'a>(kubeconfig: &'a Kubeconfig, context: &str) -> Option<&'a Cluster> {
    let context = kubeconfig.contexts.iter().find(|it| it.name == context)?;
    let name = &context.context.as_ref()?.cluster;
    let cluster = kubeconfig.clusters.iter().find(|it| it.name == *name)?;
    cluster.cluster.as_ref()
}

/// The cluster's own `proxy-url` always applies. `HTTPS_PROXY` is only for an https server on another machine.
fn proxy(config: &Config, own_proxy: Option<String>) -> Result<Option<Uri>, String> {
    let server = &config.cluster_url;
    let applies = server.scheme_str() == Some("https") && !is_loopback(server);
    let from_environment = config.proxy_url.as_ref().filter(|_| applies);
    let Some(url) = own_proxy.or(from_environment.map(Uri::to_string)) else {
        return Ok(None);
    };
    let scheme = if url.contains("://") { "" } else { "http://" };
    const SCHEMES: [&str; 4] = ["http", "https", "socks5", "socks5h"];
    match format!("{scheme}{url}").parse::<Uri>() {
        Ok(url) if SCHEMES.contains(&url.scheme_str().unwrap_or_default()) => Ok(Some(url)),
        _ => Err("its proxy must be an http, https or socks5 URL".to_owned()),
    }
}

pub fn is_loopback(server: &Uri) -> bool {
    let host = server.host().unwrap_or_default().trim_matches(['[', ']']);
    host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(|it: IpAddr| it.is_loopback())
}

/// Reads `tokenFile` here, since kube would send the file's final newline as part of the token. A rotated token is
/// still picked up, because a 401 makes `Api` read the kubeconfig again.
fn read_token_file(user: &mut AuthInfo) -> Result<(), String> {
    let Some(path) = user.token_file.take() else {
        return Ok(());
    };
    match fs::read_to_string(&path) {
        Ok(token) if !token.trim().is_empty() => user.token = Some(token.trim().into()),
        _ if user.token.is_some() => {}
        Ok(_) => return Err(format!("its tokenFile {path} is empty")),
        Err(cause) => return Err(format!("its tokenFile {path} cannot be read: {cause}")),
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_proxy_is_chosen_as_kubectl_does() {
        let chosen = |server: &str, own: Option<&str>| {
            let mut config = Config::new(server.parse().unwrap());
            config.proxy_url = Some(Uri::from_static("127.0.0.1:3128"));
            proxy(&config, own.map(str::to_owned)).map(|url| url.map(|url| url.to_string()))
        };
        let through = |url: &str| Ok(Some(url.to_owned()));
        assert_eq!(
            chosen("https://api.test", None),
            through("http://127.0.0.1:3128/")
        );
        for direct in [
            "https://localhost:1",
            "https://127.0.0.2",
            "https://[::1]",
            "http://api.test",
        ] {
            assert_eq!(chosen(direct, None), Ok(None), "{direct}");
        }
        let own = "socks5://127.0.0.1:1080/";
        assert_eq!(chosen("https://localhost", Some(own)), through(own));
        assert!(
            !chosen("https://localhost", Some("ftp://me:secret@127.0.0.1"))
                .unwrap_err()
                .contains("secret")
        );
    }
}
