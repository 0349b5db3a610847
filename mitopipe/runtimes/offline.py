"""Import this before OpenVINO, NNCF or ultralytics: it turns off their use of the network."""

import os

os.environ.update(
    OPENVINO_TELEMETRY_OPTOUT="1",
    YOLO_OFFLINE="1",
    YOLO_AUTOINSTALL="false",
    HF_HUB_DISABLE_TELEMETRY="1",
)
