package java.util.concurrent;

/** With one thread, the tree needs no lock. */
class ConcurrentHashMap$TreeBin_Overlay<K, V> {
    ConcurrentHashMap.TreeNode<K, V> root;

    static {}

    private final void lockRoot() {}

    final ConcurrentHashMap.Node<K, V> find(int hash, Object key) {
        return root == null || key == null ? null : root.findTreeNode(hash, key, null);
    }
}
