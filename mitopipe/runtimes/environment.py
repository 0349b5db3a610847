"""What OpenVINO, NNCF and ultralytics must find in the environment. Import this before them."""

import os

is_settled = False
"""Set by a process that runs only mitopipe, will change no variable, and ends by being killed.

Only there may a graph compile in the background: the compiler reads the environment, and crashes
beside a thread that changes it or an interpreter that shuts down.
"""

# None of them may use the network.
os.environ.update(
    OPENVINO_TELEMETRY_OPTOUT="1",
    YOLO_OFFLINE="1",
    YOLO_AUTOINSTALL="false",
    HF_HUB_DISABLE_TELEMETRY="1",
)
# OpenVINO's AMX kernels crash on an int8 graph that takes any size, as the detector does:
# https://github.com/openvinotoolkit/openvino/issues/37577. This is the last set below AMX.
os.environ.setdefault("ONEDNN_MAX_CPU_ISA", "AVX512_CORE_FP16")
