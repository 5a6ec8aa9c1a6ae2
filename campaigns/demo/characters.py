from campaigns.demo.scene import Scene


def create(scene: Scene) -> None:
    pass


def play(scene: Scene) -> None:
    pass
