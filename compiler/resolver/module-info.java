/** Runs inside the boot layer that java builds from the user's options, and adds nothing else to it. */
module jvmc.resolver {}
