# Sourced by the other scripts. Creates the conda environment if it is missing or out of date,
# activates it, and loads this checkout as the plugin `lsm` in a throw-away QGIS profile.
# Set LSM_ENV to use an environment of your own, as it is.
# Set LSM_OLDEST=1 for the second environment, which has the oldest versions that the plugin accepts.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
environments=${XDG_CACHE_HOME:-$HOME/.cache}/lsm
variant=${LSM_OLDEST:+-oldest}
prefix=${LSM_ENV:-$environments/env$variant}

create_if_stale() {
    local recipe=$1 target=$2 manager
    if cmp -s "$recipe" "$target/environment.yml"; then return; fi
    manager=$(type -P micromamba || type -P mamba || type -P conda || echo "${MAMBA_EXE:-${CONDA_EXE:-}}")
    if [ -z "$manager" ]; then
        echo "Install micromamba, mamba or conda first." >&2
        exit 1
    fi
    echo "Creating the environment in $target. This takes a few minutes, once." >&2
    rm -rf "$target"
    "$manager" env create --yes --quiet --prefix "$target" --file "$recipe" >&2
    cp "$recipe" "$target/environment.yml"
}

if [ -z "${LSM_ENV:-}" ]; then
    create_if_stale "$root/environment$variant.yml" "$prefix"
fi
if [ -n "$variant" ]; then
    create_if_stale "$root/tests/environment-too-old.yml" "$environments/env-too-old"
    export LSM_TOO_OLD_PYTHON=$environments/env-too-old/bin/python
    # Two versions of numba would keep discarding each other's kernels.
    export NUMBA_CACHE_DIR=$environments/oldest
fi

export CONDA_PREFIX=$prefix PATH=$prefix/bin:$PATH PYTHONNOUSERSITE=1
set +eu  # the packages' own scripts expect neither
for script in "$prefix"/etc/conda/activate.d/*.sh; do . "$script"; done
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# Compiled kernels are cached by path, so a checkout keeps its link from run to run.
plugins=${XDG_CACHE_HOME:-$HOME/.cache}/lsm/plugins/$(printf %s "$root" | cksum | cut -d' ' -f1)
mkdir -p "$plugins"
[ -L "$plugins/lsm" ] || ln -sn "$root" "$plugins/lsm" || [ -L "$plugins/lsm" ]
export QT_QPA_PLATFORM=offscreen PROJ_NETWORK=OFF XDG_RUNTIME_DIR=${XDG_RUNTIME_DIR:-$scratch}
export QGIS_CUSTOM_CONFIG_PATH=$scratch/profile QGIS_PLUGINPATH=$plugins
export PYTHONPATH=$plugins${PYTHONPATH:+:$PYTHONPATH} MYPYPATH=$plugins
qgis_process plugins enable lsm >"$scratch/enable.log" 2>&1 || { cat "$scratch/enable.log" >&2; exit 1; }
