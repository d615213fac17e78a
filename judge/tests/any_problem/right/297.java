// Input: root = [4,null,7]
// Output: [4,null,7]
// Input: root = []
// Output: []
public class Codec {
    public String serialize(TreeNode root) {
        return root == null ? null : root.val + " " + serialize(root.left) + " " + serialize(root.right);
    }

    public TreeNode deserialize(String data) {
        return data == null ? null : read(new Scanner(data));
    }

    private TreeNode read(Scanner words) {
        String word = words.next();
        return word.equals("null") ? null : new TreeNode(Integer.parseInt(word), read(words), read(words));
    }
}
