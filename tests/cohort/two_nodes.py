"""A Ray cluster of two nodes on loopback. It prints its address and lives until stdin closes."""

import sys

from mitopipe.cohort.cluster import import_ray, without_api_server


def main(temp_dir):
    import_ray()
    from ray.cluster_utils import Cluster

    node = {"num_cpus": 1, "num_gpus": 0, "resources": {"TPU": 0}, "object_store_memory": 80 << 20}
    cluster = Cluster()
    try:
        with without_api_server():
            cluster.add_node(include_dashboard=False, temp_dir=temp_dir, no_monitor=True, **node)
            cluster.add_node(**node)
        print(f"address {cluster.address}", flush=True)  # noqa: T201
        sys.stdin.read()
    finally:
        cluster.shutdown()


if __name__ == "__main__":
    main(sys.argv[1])
