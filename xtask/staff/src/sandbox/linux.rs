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
use workbook::build::{Access, End, Guard, Guarded, Task, Trusted};

use super::{
    confinement::{Confinement, Mechanisms},
    filter, landlock,
};

const LIBRARIES: [&str; 5] = ["/usr/lib", "/usr/lib64", "/lib", "/lib64", "/etc/ld.so.cache"];
const TOOLS: [&str; 3] = ["/usr", "/bin", "/etc/alternatives"];
/// Where a running answer finds itself, so that it learns no path of the instructor's.
const INSIDE: &str = "/answer";
/// The processor's time is limited, so the clock's limit is this many times longer.
const PATIENCE: u32 = 4;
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

    /// Shows `path` at `place`.
    fn show(&mut self, how: &str, path: &Path, place: &Path) {
        // Left to bwrap, the folders on the way would be closed to another user.
        place.parent().into_iter().for_each(|parent| self.path("--dir", parent));
        self.0.extend([how.into(), path.into(), place.into()]);
    }
}

/// What a command needs of the machine, beside its [`Access`].
struct Needs {
    /// Folders that may be missing.
    system: Vec<PathBuf>,
    tools: Vec<PathBuf>,
    /// A link to the linker, and where it leads.
    link: Option<(PathBuf, PathBuf)>,
}

impl Needs {
    fn of(task: Task<'_>, sysroot: &Path, mut tools: Vec<PathBuf>) -> Result<Self> {
        let (mut system, mut link) = (Vec::from(LIBRARIES.map(PathBuf::from)), None);
        if let Task::Compile { linker } = task {
            system.extend(TOOLS.map(PathBuf::from));
            tools.extend(["bin", "lib"].map(|part| sysroot.join(part)));
            if let Some(named) = linker.and_then(locate) {
                let real = fs::canonicalize(&named)?;
                // A compiler finds its parts by following the link to itself, so that must stay a link.
                if named != real && !system.iter().any(|folder| named.starts_with(folder)) {
                    link = Some((named, real.clone()));
                }
                tools.push(real);
            }
        }
        Ok(Self { system, tools, link })
    }
}

pub fn wrap(guard: &Confinement, program: &Path, access: &Access<'_>) -> Result<Guarded> {
    let (Confinement::Partial { sysroot, .. } | Confinement::Bubblewrap { sysroot, .. }) = guard
    else {
        return Trusted.command(program, access);
    };
    let is_run = access.task == Task::Run;
    let gives_up_root = is_run
        && match guard {
            Confinement::Partial { mechanisms, .. } => mechanisms.other_user,
            _ => rustix::process::geteuid().is_root(),
        };
    let (limits, tools) = limits(access, gives_up_root, guard.is_sandbox())?;
    let (needs, home) =
        (Needs::of(access.task, sysroot, tools)?, program.parent().unwrap_or(program));

    let (mut words, mut filter, mut rules) = (Words::default(), None, None);
    match guard {
        Confinement::Bubblewrap { private, .. } => {
            filter = is_run.then(filter::inheritable).transpose()?;
            isolate(&mut words, gives_up_root, filter.as_ref())?;
            let place = |path: &Path| match path.strip_prefix(home) {
                Ok(rest) if is_run => Path::new(INSIDE).join(rest),
                _ => path.to_owned(),
            };
            mount(&mut words, &needs, private, access, &place);
        }
        Confinement::Partial { mechanisms: Mechanisms { landlock: true, .. }, .. } => {
            words.0.push(env::current_exe()?.into());
            let own = |paths: &[&Path]| paths.iter().map(PathBuf::from).collect::<Vec<_>>();
            rules = Some(serde_json::to_string(&landlock::Rules {
                reads: [needs.system, needs.tools, own(access.reads)].concat(),
                writes: [own(access.writes), vec!["/dev/null".into()]].concat(),
            })?);
        }
        _ => {}
    }
    words.0.extend(limits.0);
    // From its own folder, because those above it may be closed to another user.
    let nearby = || -> Result<PathBuf> {
        let up = "../".repeat(access.folder.strip_prefix(home)?.components().count());
        Ok(Path::new(&format!("./{up}")).join(program.strip_prefix(home)?))
    };
    words.path("--", &if is_run { nearby()? } else { sysroot.join("bin/rustc") });

    let mut command = Command::new(&words.0[0]);
    let mut path = env::var_os("PATH").unwrap_or_default();
    // The user's own folders are hidden, and the linker has helpers to find.
    path.push(":/usr/bin");
    command.args(&words.0[1..]).env_clear().envs(rules.map(|rules| (landlock::VARIABLE, rules)));
    if !is_run {
        command.env("PATH", path).env("TMPDIR", access.folder);
    }
    // The limits must hold the same answers however many cores there are.
    command.env("MALLOC_ARENA_MAX", "2").env("RAYON_NUM_THREADS", "4");
    command.current_dir(access.folder);
    Ok(Guarded { command, deadline: access.time * PATIENCE, inherited: filter })
}

/// The words that set the user and the limits, and the programs that they name.
fn limits(
    access: &Access<'_>,
    gives_up_root: bool,
    is_isolated: bool,
) -> Result<(Words, Vec<PathBuf>)> {
    let (mut words, mut tools) = (Words::default(), vec![find("prlimit")?]);
    if gives_up_root {
        let user = USER.with(|user| *user);
        for file in access.writes {
            chown(file, Some(user), None).context("cannot give a file to another user")?;
        }
        tools.push(find("setpriv")?);
        words.0.push(tools[1].clone().into());
        words.add(&format!(
            "--reuid={user} --regid={user} --clear-groups --inh-caps=-all --no-new-privs"
        ));
    }
    // Home has no limit on threads, so there is room for one on each item of any check, with its stack.
    let (gibibytes, threads) = if access.task == Task::Run { (3_u64, 1024) } else { (4, 512) };
    let seconds = access.time.as_secs();
    words.0.push(tools[0].clone().into());
    words.add(&format!("--cpu={seconds}:{} --as={}", seconds + 1, gibibytes << 30));
    words.add(&format!("--fsize={FILE_BYTES} --core=0"));
    // Otherwise it would count all that the user has running.
    if gives_up_root || is_isolated {
        words.add(&format!("--nproc={threads}"));
    }
    Ok((words, tools))
}

/// `filter` is for a running answer.
fn isolate(words: &mut Words, gives_up_root: bool, filter: Option<&File>) -> Result<()> {
    words.0.push(find("bwrap")?.into());
    words.add("--die-with-parent --new-session --cap-drop ALL");
    words.add("--unshare-pid --unshare-net --unshare-ipc --unshare-uts --unshare-cgroup-try");
    // A namespace of users would have no other user to become.
    words.add(if gives_up_root {
        "--cap-add CAP_SETUID --cap-add CAP_SETGID"
    } else {
        "--unshare-user"
    });
    match filter {
        Some(file) => words.add(&format!("--seccomp {}", file.as_raw_fd())),
        // No /proc for a running answer: it could read its own memory there, and so the seal.
        None => words.add("--proc /proc"),
    }
    Ok(())
}

/// `place` says where a path of the [`Access`] is to be seen.
fn mount(
    words: &mut Words,
    Needs { system, tools, link }: &Needs,
    private: &[PathBuf],
    access: &Access<'_>,
    place: &dyn Fn(&Path) -> PathBuf,
) {
    if let Some((named, real)) = link {
        words.0.extend(["--symlink".into(), real.into(), named.into()]);
    }
    system.iter().for_each(|folder| words.show("--ro-bind-try", folder, folder));
    let mut masks = Vec::new();
    for folder in system {
        let real = fs::canonicalize(folder).unwrap_or_else(|_| folder.clone());
        let within = private.iter().filter_map(|private| private.strip_prefix(&real).ok());
        masks.extend(within.filter(|rest| *rest != Path::new("")).map(|rest| folder.join(rest)));
    }
    masks.sort();
    masks.dedup_by(|inner, outer| inner.starts_with(outer));
    for mask in &masks {
        match mask.is_file() {
            true => words.show("--ro-bind", Path::new("/dev/null"), mask),
            false => words.path("--tmpfs", mask),
        }
    }

    tools.iter().for_each(|tool| words.show("--ro-bind", tool, tool));
    access.reads.iter().for_each(|path| words.show("--ro-bind", path, &place(path)));
    access.writes.iter().for_each(|path| words.show("--bind", path, &place(path)));
    words.add("--dev /dev");
    for folder in masks.iter().map(PathBuf::as_path).chain(["/dev", "/"].map(Path::new)) {
        words.path("--remount-ro", folder);
    }
    words.path("--chdir", &place(access.folder));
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

pub fn end(guard: &Confinement, status: ExitStatus) -> End {
    if matches!(guard, Confinement::Bare) {
        return End::Status(status);
    }
    // bwrap reports a signal as a shell does.
    let reported = status.code().filter(|code| guard.is_sandbox() && (129..160).contains(code));
    match reported.map(|code| code - 128).or(status.signal()) {
        Some(libc::SIGXCPU) => End::OutOfTime,
        Some(libc::SIGXFSZ) => End::TooMuchWritten,
        Some(signal) => End::Status(ExitStatus::from_raw(signal)),
        None => End::Status(status),
    }
}
