' Each call for models and figures, and what it says of a mistake.
Option Explicit

Function IsAt(figure, bone, x, y, z)
    IsAt = Abs(figure.BoneX(bone) - x) + Abs(figure.BoneY(bone) - y) + Abs(figure.BoneZ(bone) - z) < 0.005
End Function

Sub Refused(number, what)
    Assert Err.Number = number, what & " gave error " & Err.Number
    Err.Clear
End Sub

Sub TryModel(model)
    Assert Join(model.Clips) = "idle walk jump wave"
    Assert model.ClipDuration("WAVE") = 1500 And model.ClipDuration(0) = 2000
    Assert model.BoneParent("head") = "Chest" And model.BoneParent(0) = "" And UBound(model.Bones) = 21
    Assert Abs(model.Height - 1.36) < 0.001 And model.Width > model.Depth
End Sub

Sub TryClips(figure)
    Assert figure.Clip = "" And figure.Model.Height > 1
    figure.Play "Wave", False, 0, 2
    figure.Advance 250
    Assert figure.Time = 500 And figure.Speed = 2 And Not figure.IsDone
    figure.Speed = 1
    figure.Time = 1490
    figure.Advance
    Assert figure.IsDone And figure.Clip = "wave"
    figure.Play "idle", True, 0, 0
    figure.Advance 100
    Assert figure.Time = 0
    figure.Play ""
    Assert IsAt(figure, "Head", 0, 0.85, 0)
End Sub

Sub TryBones(figure)
    figure.TurnBone "Hips", 90, 0
    Assert IsAt(figure, "Head", 0, 0.47, 0.38)
    figure.TurnBone "Hips", 0, 0
    figure.Reach "Hand.L", 0.2, 0.75, 0.15, 2, 1, 0, 0.2, 5, 0
    Assert IsAt(figure, "Hand.L", 0.2, 0.75, 0.15) And figure.BoneY("Forearm.L") > 0.8
    figure.Release "Hand.L"
    Assert IsAt(figure, "Hand.L", 0.25, 0.49, 0)
    figure.Reach "Head", 0.2, 0.75, 0.1, 3
    Assert IsAt(figure, "Head", 0.2, 0.75, 0.1)
    figure.Reach "Head", 5, 0.68, 0, 1
    figure.LimitCone "Chest", 0
    Assert IsAt(figure, "Head", 0, 0.85, 0)
    figure.FreeJoint "Chest"
    Assert IsAt(figure, "Head", 0.17, 0.68, 0)
    figure.Hold "Head", "torch.glb"
    Assert figure.Held("Head").Height > 0.7
    figure.Hold "Head", Nothing
    Assert figure.Held("Head") Is Nothing
End Sub

Sub TryMistakes(figure)
    Dim other, stale
    Set other = World.Spawn("", 1, 1)
    Assert other.Model Is Nothing And other.Figure Is Nothing
    On Error Resume Next
    figure.Play "dance" : Refused 5, "a clip that it lacks"
    figure.TurnBone 99, 0, 0 : Refused 9, "a bone that it lacks"
    figure.Release True : Refused 13, "a truth for a bone"
    figure.Reach "Hips", 0, 0, 0, 5 : Refused 5, "too many joints"
    figure.Reach "Head", 0, 0, 0, 2, 1, 0, 1 : Refused 5, "part of a pole"
    figure.Hold "Head", "none.glb" : Refused 53, "a missing file"
    figure.Advance -1 : Refused 5, "going back"
    DrawFigure figure : Refused 17, "drawing outside a pass"
    other.ModelOutline = True : Refused 17, "an outline with no model"
    other.Model = figure.Model : Refused 0, "a model"
    other.ModelFade = 0
    Assert other.ModelPoseTicks = 1
    other.ModelPoseTicks = 1000
    other.Model = LoadModel("torch.glb")
    Assert other.ModelFade = 0 And other.ModelTurnSpeed = 720 And other.ModelPoseTicks = 255
    Set stale = other.Figure
    other.Model = ""
    stale.Advance : Refused 17, "a figure that has gone"
    other.Remove
End Sub

Sub Start()
    Dim figure
    Set figure = NewFigure("hero.glb")
    TryModel figure.Model
    TryClips figure
    TryBones figure
    TryMistakes figure
End Sub
