from campaigns.demo.scene import Scene


def play(scene: Scene) -> None:
    pass
