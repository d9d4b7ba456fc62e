//! The words of a guarded command.

use std::{
    env,
    ffi::OsString,
    fs::{self, File},
    os::{
        fd::AsRawFd,
        unix::{fs::chown, process::ExitStatusExt},
    },
    path::{Path, PathBuf},
    process::{Command, ExitStatus},
    sync::atomic::{AtomicU32, Ordering},
};

use anyhow::{Context, Result};

use super::{Access, End, Guard, Task, filter};

const LIBRARIES: [&str; 5] = ["/usr/lib", "/usr/lib64", "/lib", "/lib64", "/etc/ld.so.cache"];
const TOOLS: [&str; 3] = ["/usr", "/bin", "/etc/alternatives"];
const FILE_BYTES: u64 = 64 << 20;
/// Distributions give these ids to nobody, and a container still has them.
const SPARE_USERS: std::ops::Range<u32> = 65_000..65_500;

thread_local! {
    /// Answers that run side by side must not share an allowance of threads.
    static USER: u32 = {
        static WORKERS: AtomicU32 = AtomicU32::new(0);
        let turn = std::process::id().wrapping_mul(64) + WORKERS.fetch_add(1, Ordering::Relaxed) % 64;
        SPARE_USERS.start + turn % SPARE_USERS.len() as u32
    };
}

#[derive(Default)]
struct Words(Vec<OsString>);

impl Words {
    fn add(&mut self, words: &str) {
        self.0.extend(words.split(' ').map(Into::into));
    }

    fn path(&mut self, flag: &str, path: &Path) {
        self.0.extend([flag.into(), path.into()]);
    }

    /// Shows `path` at the place that it has outside.
    fn show(&mut self, how: &str, path: &Path) {
        // Left to bwrap, the folders on the way would be closed to another user.
        path.parent().into_iter().for_each(|parent| self.path("--dir", parent));
        self.0.extend([how.into(), path.into(), path.into()]);
    }
}

pub fn wrap(guard: &Guard, program: &Path, access: &Access<'_>) -> Result<(Command, Option<File>)> {
    let is_run = access.task == Task::Run;
    let gives_up_root = is_run && rustix::process::geteuid().is_root();
    let (mut inner, mut tools) = (Words::default(), vec![find("prlimit")?]);
    if gives_up_root {
        let user = USER.with(|user| *user);
        for file in access.writes {
            chown(file, Some(user), None).context("cannot give a file to another user")?;
        }
        tools.push(find("setpriv")?);
        inner.0.push(tools[1].clone().into());
        inner.add(&format!(
            "--reuid={user} --regid={user} --clear-groups --inh-caps=-all --no-new-privs"
        ));
    }
    let (seconds, (gibibytes, threads)) =
        (access.time.as_secs(), if is_run { (2_u64, 64) } else { (4, 512) });
    inner.0.push(tools[0].clone().into());
    inner.add(&format!(
        "--cpu={seconds}:{} --as={} --nproc={threads}",
        seconds + 1,
        gibibytes << 30
    ));
    inner.add(&format!("--fsize={FILE_BYTES} --core=0"));

    let (mut words, mut filter, mut program) = (Words::default(), None, program.to_owned());
    if let Guard::Bubblewrap { sysroot, private } = guard {
        words.0.push(find("bwrap")?.into());
        words.add("--die-with-parent --new-session --cap-drop ALL");
        words.add("--unshare-pid --unshare-net --unshare-ipc --unshare-uts --unshare-cgroup-try");
        // A namespace of users would have no other user to become.
        words.add(if gives_up_root {
            "--cap-add CAP_SETUID --cap-add CAP_SETGID"
        } else {
            "--unshare-user"
        });
        let mut system: Vec<_> = LIBRARIES.map(PathBuf::from).into();
        if is_run {
            let file = filter.insert(filter::inheritable()?);
            words.add(&format!("--seccomp {}", file.as_raw_fd()));
        } else {
            // No /proc for a running answer: it could read its own memory there, and so the seal.
            words.add("--proc /proc");
            system.extend(TOOLS.map(PathBuf::from));
            tools.extend(["bin", "lib"].map(|part| sysroot.join(part)));
            program = sysroot.join("bin/rustc");
        }
        if let Task::Compile { linker: Some(linker) } = access.task
            && let Some(named) = locate(linker)
        {
            let real = fs::canonicalize(&named)?;
            // A compiler finds its parts by following the link to itself, so that must stay a link.
            if named != real && !system.iter().any(|folder| named.starts_with(folder)) {
                words.0.extend(["--symlink".into(), real.clone().into(), named.into()]);
            }
            tools.push(real);
        }
        mount(&mut words, &system, private, &tools, access);
    }
    words.0.extend(inner.0);
    words.path("--", &program);

    let mut command = Command::new(&words.0[0]);
    command.args(&words.0[1..]);
    // Outside a sandbox the compiler may be rustup's stand-in, which needs its settings.
    if is_run || guard.is_sandbox() {
        let mut path = env::var_os("PATH").unwrap_or_default();
        // The user's own folders are hidden, and the linker has helpers to find.
        path.push(":/usr/bin");
        command.env_clear().envs((!is_run).then_some(("PATH", path)));
    }
    // The limits must hold the same answers however many cores there are.
    command.env("MALLOC_ARENA_MAX", "2").env("RAYON_NUM_THREADS", "4").env("TMPDIR", access.folder);
    Ok((command, filter))
}

fn mount(
    words: &mut Words,
    system: &[PathBuf],
    private: &[PathBuf],
    tools: &[PathBuf],
    access: &Access<'_>,
) {
    system.iter().for_each(|folder| words.show("--ro-bind-try", folder));
    let mut masks = Vec::new();
    for folder in system {
        let real = fs::canonicalize(folder).unwrap_or_else(|_| folder.clone());
        let within = private.iter().filter_map(|private| private.strip_prefix(&real).ok());
        masks.extend(within.filter(|rest| *rest != Path::new("")).map(|rest| folder.join(rest)));
    }
    masks.sort();
    masks.dedup_by(|inner, outer| inner.starts_with(outer));
    masks.iter().for_each(|mask| words.path("--tmpfs", mask));

    let reads = tools.iter().map(PathBuf::as_path).chain(access.reads.iter().copied());
    let shown = reads
        .map(|path| ("--ro-bind", path))
        .chain(access.writes.iter().map(|&path| ("--bind", path)));
    shown.for_each(|(how, path)| words.show(how, path));
    words.add("--dev /dev");
    for folder in masks.iter().map(PathBuf::as_path).chain(["/dev", "/"].map(Path::new)) {
        words.path("--remount-ro", folder);
    }
    words.path("--chdir", access.folder);
}

/// As a shell would.
fn locate(tool: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders).map(|folder| folder.join(tool)).find(|path| path.is_file())
}

fn find(tool: &str) -> Result<PathBuf> {
    let real = locate(tool).and_then(|path| fs::canonicalize(path).ok());
    real.with_context(|| format!("`{tool}` is not installed"))
}

pub fn end(status: ExitStatus, by_bwrap: bool) -> End {
    // bwrap reports a signal as a shell does.
    let reported = status.code().filter(|code| by_bwrap && (129..160).contains(code));
    match reported.map(|code| code - 128).or(status.signal()) {
        Some(libc::SIGXCPU) => End::OutOfTime,
        Some(libc::SIGXFSZ) => End::TooMuchWritten,
        Some(signal) => End::Status(ExitStatus::from_raw(signal)),
        None => End::Status(status),
    }
}
