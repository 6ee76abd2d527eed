Include "talk.bas"
StartTask Rummage
