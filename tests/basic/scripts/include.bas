' A file is run where it is first included, and its names are the whole script's.
Print "before", Twice(LIMIT)
Include "included/tools.bas"
Include "included\deep/../tools.bas" : include "./Included/DEEP/inner.bas"
Print "after", loaded, (New Tool).Name
'> before 6
'> inner
'> tools
'> after 1 axe
'---
' Option Explicit holds for its own file only.
Option Explicit
Include "included/tools.bas"
Print undeclared
'! include.bas:4:7: error: 'undeclared' is not declared
'---
Include "included/tools.bas"
Fail
'> inner
'> tools
'! included/deep/inner.bas:5:13: error: the number 1 cannot be divided by 0
'---
Include "included/faulty.bas"
'! included/faulty.bas:1:1: error: this If has no End If
'---
Dim LIMIT
Include "included/tools.bas"
'! included/tools.bas:4:7: error: 'LIMIT' is already declared
'---
Include "included/missing.bas"
Include "/tools.bas"
Include "included/" & "tools.bas"
Twice 2
'! :1:9: error:
'! :2:9: error: Include needs a path from this file's own folder
'! :3:9: error: Include needs one whole name in quotes
