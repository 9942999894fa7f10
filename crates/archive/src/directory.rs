//! What an archive in a directory needs beyond `object_store`: file permissions, and a listing that survives an odd file.

use std::{fs, fs::Permissions, io, os::unix::fs::PermissionsExt, path::Path};

use rustix::{fs::Mode, process::umask};

use super::layout::{Part, is_known_in_the_root};

/// The permissions that are taken away. The group keeps its own, since a pod's volume is shared through `fsGroup`.
const OTHERS: Mode = Mode::RWXO;

/// Makes the directory if it is missing, and takes all permissions from "others". It sets the process's umask, so that
/// this also holds for every later file.
pub fn prepare(root: &Path) -> io::Result<()> {
    umask(umask(OTHERS) | OTHERS);
    fs::create_dir_all(root)?;
    // Folders that an earlier version wrote may be open to all. The root itself is left as it is if it holds more than the
    // archive, as /tmp does.
    let mut is_shared = false;
    for child in fs::read_dir(root).into_iter().flatten().flatten() {
        let parts = [Part::Entries, Part::Manifests].map(<&str>::from);
        if parts.iter().any(|part| child.path().join(part).is_dir()) {
            close(&child.path());
        } else if !is_known_in_the_root(&child.file_name().to_string_lossy()) {
            is_shared = true;
        }
    }
    if !is_shared {
        close(root);
    }
    Ok(())
}

/// Takes all permissions from "others", unless the folder is sticky and so meant for everyone. A failure is ignored: only
/// the owner may do this, and the top folder of a volume belongs to root.
fn close(folder: &Path) {
    if let Ok(mode) = fs::metadata(folder).map(|it| it.permissions().mode())
        && !Mode::from_raw_mode(mode as _).contains(Mode::SVTX)
    {
        _ = fs::set_permissions(folder, Permissions::from_mode(mode & !0o007));
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileType {
    File,
    Folder,
    /// Such as a pipe, or a link that leads nowhere.
    Other,
}

/// What `pick` makes of each name in the folder. A missing folder is empty.
pub fn list<T>(folder: &Path, pick: impl Fn(&str, FileType) -> T) -> io::Result<Vec<T>> {
    let children = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        children => children?,
    };
    let children = children.map(|child| {
        let child = child?;
        let mut found = child.file_type();
        if found.as_ref().is_ok_and(|it| it.is_symlink()) {
            found = fs::metadata(child.path()).map(|it| it.file_type());
        }
        let name = child.file_name();
        let file_type = match found {
            _ if name.to_str().is_none_or(|it| it.contains(char::is_control)) => FileType::Other,
            Ok(found) if found.is_dir() => FileType::Folder,
            Ok(found) if found.is_file() => FileType::File,
            _ => FileType::Other,
        };
        Ok(pick(&name.to_string_lossy(), file_type))
    });
    children.collect()
}
