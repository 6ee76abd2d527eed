# LUC_CHECK_BENCH_PEERS
#
# Looks for the libraries that `make bench` measures us against. Only that program links them.
AC_DEFUN([LUC_CHECK_BENCH_PEERS], [
  luc_peers=
  LUC_BENCH_PEER([SDL], [sdl2])
  LUC_BENCH_PEER([PIXMAN], [pixman-1])
  LUC_BENCH_PEER([ALLEGRO], [allegro])
  LUC_BENCH_PEER([SDL_MIXER], [SDL2_mixer])
  dnl Mesa brings in LLVM, so it has flags of its own, for `make bench-triangles` alone.
  PKG_CHECK_MODULES([MESA], [osmesa], [luc_have=1 luc_peers="$luc_peers osmesa"], [luc_have=0])
  AM_CONDITIONAL([HAVE_PEER_MESA], [test $luc_have = 1])
  AC_SUBST([PEER_CFLAGS])
  AC_SUBST([PEER_LIBS])
  luc_summary="$luc_summary
`printf '  %-35s %s' 'Peers (make bench)' "${luc_peers:- none}"`"
])

# LUC_BENCH_PEER(NAME, MODULE)
#
# Sets the conditional HAVE_PEER_NAME and LUC_HAVE_PEER_NAME, which is 0 or 1.
AC_DEFUN([LUC_BENCH_PEER], [
  AC_MSG_CHECKING([for $2, to benchmark against])
  PKG_CHECK_EXISTS([$2], [
    AC_MSG_RESULT([yes])
    luc_have=1
    luc_peers="$luc_peers $2"
    PEER_CFLAGS="$PEER_CFLAGS `$PKG_CONFIG --cflags $2 | sed 's/^-I/-isystem /; s/ -I/ -isystem /g'`"
    PEER_LIBS="$PEER_LIBS `$PKG_CONFIG --libs $2`"
  ], [
    AC_MSG_RESULT([no])
    luc_have=0])
  AM_CONDITIONAL([HAVE_PEER_$1], [test $luc_have = 1])
  AC_DEFINE_UNQUOTED([LUC_HAVE_PEER_$1], [$luc_have], [1 if make bench measures $2, else 0.])
])
