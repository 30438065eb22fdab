# Sourced by the other scripts. Creates the conda environment if it is missing or out of date,
# activates it, and loads this checkout as the plugin `lsm` in a throw-away QGIS profile.
# Set LSM_ENV to use an environment of your own, as it is.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
prefix=${LSM_ENV:-${XDG_CACHE_HOME:-$HOME/.cache}/lsm/env}

if [ -z "${LSM_ENV:-}" ] && ! cmp -s "$root/environment.yml" "$prefix/environment.yml"; then
    manager=$(type -P micromamba || type -P mamba || type -P conda || echo "${MAMBA_EXE:-${CONDA_EXE:-}}")
    if [ -z "$manager" ]; then
        echo "Install micromamba, mamba or conda first." >&2
        exit 1
    fi
    echo "Creating the environment in $prefix. This takes a few minutes, once." >&2
    rm -rf "$prefix"
    "$manager" env create --yes --quiet --prefix "$prefix" --file "$root/environment.yml" >&2
    cp "$root/environment.yml" "$prefix/environment.yml"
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
