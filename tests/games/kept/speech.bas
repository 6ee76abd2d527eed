Include "talk.bas"
StartTask Story
