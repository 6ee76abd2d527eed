# LUC_ADD_LINK_FLAGS(VARIABLE, FLAGS)
#
# Adds each flag that the linker takes without complaint.
AC_DEFUN([LUC_ADD_LINK_FLAGS], [
  for luc_flag in $2; do
    luc_links -Wl,--fatal-warnings $luc_flag && $1="$$1 $luc_flag"
  done
])

# LUC_CHECK_STANDALONE(MODULES)
#
# Finds out how to link a program that needs only the C library. It takes in every library that
# Lucero links, and MODULES, which Lucero otherwise loads at run time. One that has no static
# archive stays shared. Sets luc_standalone_answer, for the summary.
AC_DEFUN([LUC_CHECK_STANDALONE], [
  luc_links() {
    luc_old_libs=$LIBS
    LIBS="$[*] $LIBS"
    AC_LINK_IFELSE([AC_LANG_PROGRAM()], [luc_status=0], [luc_status=1])
    LIBS=$luc_old_libs
    return $luc_status
  }
  AC_MSG_CHECKING([for static libraries])
  luc_folders= luc_archives= luc_shared=
  for luc_flag in $MININI_LIBS `$PKG_CONFIG --static --libs $LIBRARY_MODULES $1`; do
    luc_name=lib${luc_flag@%:@-l}
    AS_CASE([$luc_flag],
      [-L*], [luc_folders="$luc_folders $luc_flag"; continue],
      [-lc|-lm|-ldl|-lrt|-lpthread|-pthread], [continue],
      [-l*], [
        AS_CASE(["$luc_archives $luc_shared "], [*" $luc_name "*|*" -l:$luc_name.a "*], [continue])
        AS_IF([luc_links $luc_folders -l:$luc_name.a], [luc_flag=-l:$luc_name.a],
          [luc_shared="$luc_shared $luc_name"])])
    luc_archives="$luc_archives $luc_flag"
  done
  luc_standalone_answer="libc${luc_shared:+$luc_shared (no static archive is installed)}"
  AC_MSG_RESULT([all${luc_shared:+ but$luc_shared}])
  AC_SUBST([STANDALONE_LIBS],
    ["$luc_folders -Wl,--as-needed,--start-group$luc_archives -Wl,--end-group $LIBS -pthread"])
  dnl Debian's shared minIni brings in the C++ library, which costs 1 MiB of resident memory.
  AS_CASE([$luc_archives], [*libminIni.a*],
    [AC_SUBST([STATIC_MININI], [-Wl,--as-needed,-u,ini_browse,-l:libminIni.a])])
  AM_CONDITIONAL([HAVE_STATIC_FREETYPE], [echo "$luc_archives" | grep -q libfreetype.a])

  dnl The engine refers to these weakly, which takes nothing out of an archive.
  STANDALONE_LDFLAGS=-Wl,-u,luc_notices,-u,luc_linked_freetype
  STANDALONE_LDFLAGS=$STANDALONE_LDFLAGS,-u,luc_linked_theora
  LUC_ADD_LINK_FLAGS([STANDALONE_LDFLAGS], [-static-libgcc -Wl,--gc-sections -Wl,-z,pack-relative-relocs])
  AC_SUBST([STANDALONE_LDFLAGS])
  dnl The script names a function that the trial program lacks.
  luc_user_ldflags=$LDFLAGS
  LDFLAGS="$LDFLAGS -Wl,--defsym,luc_trimmed=main"
  LUC_ADD_LINK_FLAGS([RUNTIME_LDFLAGS],
    [-s -Wl,--no-eh-frame-hdr -Wl,-T,$srcdir/src/runtime/trim.ld])
  LDFLAGS=$luc_user_ldflags
  AC_SUBST([RUNTIME_LDFLAGS])
  AC_SUBST([SYSROOT], [$luc_sysroot])
])
