"""The robot's nodes in Gazebo, with ros_gz_bridge and Nav2 where they are installed, and stand-ins elsewhere."""

import sys
from pathlib import Path
from typing import Any

from ament_index_python.packages import get_package_share_path, get_packages_with_prefixes
from launch.actions import DeclareLaunchArgument, GroupAction, IncludeLaunchDescription
from launch.launch_description_sources import PythonLaunchDescriptionSource
from launch_ros.actions import Node, SetParameter

from launch import LaunchDescription

# Launch loads this file by its path, so its neighbours are not yet importable.
sys.path.append(str(Path(__file__).parent))
from robot_agent_launch import Given, launch_actions, node_action
from robot_agent_robots import CONFIG, Robot

BRIDGED = [
    "/clock@rosgraph_msgs/msg/Clock[gz.msgs.Clock",
    "/odom@nav_msgs/msg/Odometry[gz.msgs.Odometry",
    "/tf@tf2_msgs/msg/TFMessage[gz.msgs.Pose_V",
    "/scan@sensor_msgs/msg/LaserScan[gz.msgs.LaserScan",
    "/camera/image@sensor_msgs/msg/Image[gz.msgs.Image",
    "/camera/depth_image@sensor_msgs/msg/Image[gz.msgs.Image",
    "/camera/camera_info@sensor_msgs/msg/CameraInfo[gz.msgs.CameraInfo",
    "/cmd_vel@geometry_msgs/msg/Twist]gz.msgs.Twist",
]


def bridge() -> Node:
    return Node(
        package="ros_gz_bridge",
        executable="parameter_bridge",
        arguments=BRIDGED,
        remappings=[("/camera/image", "camera/image_raw"), ("/camera/depth_image", "camera/depth/image_raw")],
        additional_env={"GZ_IP": "127.0.0.1"},
    )


def nav2() -> list[Any]:
    """Gazebo's odometry is the truth, so nothing needs to localise."""
    fixed = [
        Node(
            package="tf2_ros",
            executable="static_transform_publisher",
            arguments=["--frame-id", parent, "--child-frame-id", child],
        )
        for parent, child in (("map", "odom"), ("base_link", "base_footprint"))
    ]
    source = PythonLaunchDescriptionSource(str(get_package_share_path("nav2_bringup") / "launch/navigation_launch.py"))
    # From Kilted on, Nav2 would publish TwistStamped, and the bridge takes Twist.
    unstamped = SetParameter("enable_stamped_cmd_vel", False)
    navigation = IncludeLaunchDescription(source, launch_arguments=[("use_sim_time", "true")])
    # Nav2 has a `params_file` and a `namespace` of its own.
    return [*fixed, GroupAction([unstamped, navigation], forwarding=False)]


def start(given: Given) -> list[Any]:
    may_use = given["stand_ins"] == "false" and not (given["gazebo"] or given["namespace"])
    installed = get_packages_with_prefixes() if may_use else {}
    has_bridge = "ros_gz_bridge" in installed
    has_nav2 = has_bridge and "nav2_bringup" in installed
    house = Robot(parameters={"gazebo": {"own_bridge": str(not has_bridge), "own_navigation": str(not has_nav2)}})
    return [
        node_action("gazebo", given, house),
        node_action("vision", given, Robot(remappings={"robot_agent/seen": "robot_agent/seen_unnamed"})),
        node_action("agent", given, Robot(parameters={"agent": {"view_degrees": "70", "timeout_s": "30"}})),
        *(node_action(name, given) for name in ("hearing", "speech")),
        *([bridge()] if has_bridge else []),
        *(nav2() if has_nav2 else []),
    ]


def generate_launch_description() -> LaunchDescription:
    stand_ins = DeclareLaunchArgument(
        "stand_ins", default_value="false", choices=["true", "false"], description="Use neither ros_gz_bridge nor Nav2"
    )
    return LaunchDescription(
        [stand_ins, *launch_actions(CONFIG / "sim.params.yaml", ("scenario", "gazebo", "headless"), start)]
    )
