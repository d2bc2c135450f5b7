# shellcheck shell=bash source=tests/support/shell.sh
# On a machine with a GPU, the program uses the GPU, unless a software driver is asked for.
source "$(dirname "$0")/../support/shell.sh"
fake_gpu=${flyweight%/*}/tests/libfake_gpu.so
[[ -e $fake_gpu ]] || exit 77 # this build has no EGL

for value in 1 true; do
    LD_PRELOAD=$fake_gpu LIBGL_ALWAYS_SOFTWARE=$value "$flyweight" verify cubes:5 --modes instanced --size 160x90 >report
    grep -q 'on llvmpipe' report
done
for value in '' 0 false; do
    status=0
    LD_PRELOAD=$fake_gpu LIBGL_ALWAYS_SOFTWARE=$value "$flyweight" trace cubes:5 >report || status=$?
    ((status == 99))
done
